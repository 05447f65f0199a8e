// What an answer looks like: figures, a ladder, charts and a table, or else a file.
import { charts } from "./charts.js";
import { action, asLabel, counted, download, element, withCommas } from "./elements.js";
import { TableView } from "./table.js";
import { Tsv } from "./tsv.js";

/** @import { Answer, Fact, Rung, Shape, Upload } from "./protocol.js" */

const previewBytes = 20_000;
const ladderEnds = ["begin", "target"]; // A ladder shows them by itself.

/** @param {...(Node | string)} children */
function toolbar(...children) {
  return element("div", { className: "toolbar" }, ...children);
}

/** @param {Fact[]} facts */
function figures(facts) {
  const tiles = facts.flatMap(({ name, meaning, value }) => {
    if (value === null || Array.isArray(value)) return [];
    const text =
      typeof value === "number" ? withCommas(value) : typeof value === "string" ? value : value ? "yes" : "no";
    const properties = { title: meaning, className: text.length > 24 ? "sentence" : "" };
    return [element("div", properties, element("dt", {}, asLabel(name)), element("dd", {}, element("bdi", {}, text)))];
  });
  return element("dl", { className: "figures" }, ...tiles);
}

/** @param {Rung[]} rungs */
function ladder(rungs) {
  const items = rungs.map(({ before, changed, after, sounds }) =>
    element(
      "li",
      {},
      element("bdi", {}, before, element("mark", {}, changed), after, sounds && element("small", {}, ` /${sounds}/`)),
    ),
  );
  return element("ol", { className: "ladder" }, ...items);
}

/** @param {string} command @param {Answer} answer @param {Shape} shape @param {Tsv} table */
function tableResult(command, answer, shape, table) {
  const save = action("Download CSV", () => download(`${command}.csv`, answer.csv ?? ""));
  const explained = shape.columns.concat(
    shape.facts.filter(({ name }) => shape.columns.every((one) => one.name !== name)),
  );
  const meanings = explained
    .filter(({ meaning }) => meaning !== "")
    .flatMap(({ name, meaning }) => [element("dt", {}, name), element("dd", {}, meaning)]);
  return [
    figures(shape.facts.filter(({ name }) => !answer.ladder?.length || !ladderEnds.includes(name))),
    ladder(answer.ladder ?? []),
    charts(command, table, shape),
    toolbar(element("strong", {}, counted(table.rowCount, "row")), save),
    new TableView(table, shape).root,
    element(
      "details",
      { hidden: meanings.length === 0 },
      element("summary", {}, "What the columns mean"),
      element("dl", { className: "meanings" }, ...meanings),
    ),
  ];
}

/** @param {string} command @param {string} format @param {Uint8Array<ArrayBuffer>} bytes */
function fileResult(command, format, bytes) {
  const name = `${command}.${format}`;
  const size = element("strong", {}, `${name}, ${withCommas(Math.ceil(bytes.length / 1000))} kB`);
  const save = action("Download", () => download(name, bytes));
  if (format !== "html") {
    const start = new TextDecoder().decode(bytes.subarray(0, previewBytes), { stream: true });
    const rest = bytes.length > previewBytes ? "\n… The download has the rest." : "";
    return [toolbar(size, save), element("pre", { tabIndex: 0 }, start + rest)];
  }
  // The explorer runs its scripts but cannot reach this page. A sheet has none, and this page must reach it to print.
  const isSheet = command !== "export";
  const frame = element("iframe", { title: isSheet ? "The sheet" : "The explorer" });
  frame.setAttribute("sandbox", isSheet ? "allow-same-origin allow-modals" : "allow-scripts allow-forms");
  frame.srcdoc = new TextDecoder().decode(bytes);
  const use = isSheet
    ? action("Print", () => frame.contentWindow?.print(), { className: "strong" })
    : action("Full screen", () => frame.requestFullscreen(), { hidden: !document.fullscreenEnabled });
  return [toolbar(size, use, save), frame];
}

/** The command line, the pasted texts that it names, and the record. @param {Answer} answer @param {Upload[]} uploads */
export function howToRepeat({ command, pasted, record }, uploads) {
  if (!command) return [];
  const line = element("code", {}, command.line);
  const texts = [
    ...uploads.filter(({ isPasted }) => isPasted),
    ...(pasted ? [{ name: pasted.name, bytes: `\uFEFF${pasted.text}` }] : []),
    ...(record ? [{ name: "record.json", bytes: record }] : []),
  ];
  const links = texts.map(({ name, bytes }) =>
    action(`Save ${name}`, () => download(name, bytes ?? ""), { className: "link" }),
  );
  return [element("p", { className: "repeat" }, element("span", {}, "The same with the program:"), line, ...links)];
}

/** @param {string} command @param {Answer} answer @returns {HTMLElement[]} */
export function resultOf(command, answer) {
  if (answer.error) return [];
  if (answer.file && answer.command) return fileResult(command, answer.command.format, answer.file);
  return answer.shape && answer.tsv ? tableResult(command, answer, answer.shape, new Tsv(answer.tsv)) : [];
}
