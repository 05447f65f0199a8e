// What an answer looks like: figures, a ladder, charts and a table, or else a file.
import { charts } from "./charts.js";
import { action, asLabel, counted, download, element, withCommas } from "./elements.js";
import { pngOf } from "./picture.js";
import { TableView } from "./table.js";
import { reordered, Tsv } from "./tsv.js";
import { withLabels } from "./wording.js";

/** @import { Answer, Fact, Rung, Shape } from "./protocol.js" */
/** @import { Sorting } from "./table.js" */

/**
 * @typedef {object} Result
 * @property {HTMLElement[]} parts
 * @property {() => Promise<unknown>} [settled] It cannot be saved or printed before that.
 * @property {() => void} [preparePrint]
 */

const previewBytes = 20_000;
const ladderEnds = ["begin", "target"]; // A ladder shows them by itself.

/** A button by which the result leaves the page. @param {string} label @param {() => void} take */
function exit(label, take) {
  return action(label, take, { className: "exit" });
}

/** @param {string} label @param {string} name @param {BlobPart} content */
function saver(label, name, content) {
  return exit(label, () => download(name, content));
}

/** A frame that prints itself gives a phone the whole page, so this is the browser's own way. */
function printer() {
  return exit("Print", () => print());
}

/** @param {string} heading @param {...HTMLElement} buttons */
function toolbar(heading, ...buttons) {
  return element("div", { className: "toolbar" }, element("strong", {}, heading), ...buttons);
}

/** @param {Fact[]} facts */
function figures(facts) {
  const tiles = facts.flatMap(({ name, meaning, value }) => {
    if (value === null || Array.isArray(value)) return [];
    const text =
      typeof value === "number" ? withCommas(value) : typeof value === "string" ? value : value ? "yes" : "no";
    const properties = { title: withLabels(meaning), className: text.length > 24 ? "sentence" : "" };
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

/** @param {string} command @param {Answer} answer @param {Shape} shape @param {Tsv} table @param {Sorting} sorting @returns {Result} */
function tableResult(command, { csv, totals, ladder: rungs = [] }, shape, table, sorting) {
  const view = new TableView(table, shape, sorting);
  const save = async () => {
    await view.sorted;
    download(`${command}.csv`, csv && view.order ? reordered(csv, view.order) : (csv ?? ""));
  };
  const buttons = [printer(), exit("Download CSV", save)];
  if (totals) buttons.push(saver("Download totals", `${command}-totals.csv`, totals));
  const explained = shape.columns.concat(
    shape.facts.filter(({ name }) => shape.columns.every((one) => one.name !== name)),
  );
  const meanings = explained
    .filter(({ meaning }) => meaning !== "")
    .flatMap(({ name, meaning }) => [element("dt", {}, name), element("dd", {}, withLabels(meaning))]);
  const onPaper = element("div", { className: "on-paper" });
  const parts = [
    figures(shape.facts.filter(({ name }) => rungs.length === 0 || !ladderEnds.includes(name))),
    ladder(rungs),
    charts(command, table, shape),
    toolbar(counted(table.rowCount, "row"), ...buttons),
    view.root,
    onPaper,
    element(
      "details",
      { hidden: meanings.length === 0 },
      element("summary", {}, "What the columns mean"),
      element("dl", { className: "meanings" }, ...meanings),
    ),
  ];
  return { parts, settled: () => view.sorted, preparePrint: () => onPaper.replaceChildren(...view.forPaper()) };
}

/** It has no script, and stands in the page itself so that the browser prints it. @param {string} name @param {string} html */
function sheetResult(name, html) {
  const parsed = new DOMParser().parseFromString(html, "text/html");
  const sheet = element("div", { className: "sheet", tabIndex: 0 });
  sheet.attachShadow({ mode: "open" }).append(...parsed.querySelectorAll("style"), parsed.body);
  return { parts: [toolbar("", printer(), saver("Download", name, html)), sheet] };
}

/** It runs its scripts, but cannot reach this page. @param {string} name @param {string} html */
function explorerResult(name, html) {
  const frame = element("iframe", { title: "The explorer" });
  frame.setAttribute("sandbox", "allow-scripts allow-forms");
  frame.srcdoc = html;
  const enlarge = action("Full screen", () => frame.requestFullscreen(), { hidden: !document.fullscreenEnabled });
  return { parts: [toolbar("", enlarge, saver("Download", name, html)), frame] };
}

/** @param {string} command @param {string} svg @returns {Result} */
function pictureResult(command, svg) {
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const image = element("img", { className: "picture", alt: "The picture of the words", src });
  const trouble = element("p", { className: "trouble", hidden: true });
  const savePng = async () => {
    const png = await pngOf(src);
    if (png) return download(`${command}.png`, png);
    Object.assign(trouble, { hidden: false, textContent: "This browser makes no PNG so large. Take the SVG." });
  };
  const buttons = [printer(), saver("Download SVG", `${command}.svg`, svg), exit("Download PNG", savePng)];
  return { parts: [toolbar("", ...buttons), trouble, image], settled: () => image.decode() };
}

/** @param {string} command @param {string} format @param {Uint8Array<ArrayBuffer>} bytes @returns {Result} */
function fileResult(command, format, bytes) {
  const name = `${command}.${format}`;
  if (format === "svg") return pictureResult(command, new TextDecoder().decode(bytes));
  if (format === "html")
    return (command === "export" ? explorerResult : sheetResult)(name, new TextDecoder().decode(bytes));
  const start = new TextDecoder().decode(bytes.subarray(0, previewBytes), { stream: true });
  const rest = bytes.length > previewBytes ? "\n… The download has the rest." : "";
  const size = `${name}, ${withCommas(Math.ceil(bytes.length / 1000))} kB`;
  return { parts: [toolbar(size, saver("Download", name, bytes)), element("pre", { tabIndex: 0 }, start + rest)] };
}

/** The command line, the pasted texts that it names, and the record. @param {Answer} answer */
export function howToRepeat({ command, pasted, record }) {
  const texts = [...pasted, ...(record ? [{ name: "record.json", text: record }] : [])];
  return element(
    "details",
    { className: "repeat", hidden: !command },
    element("summary", {}, "The same with the program"),
    element("code", {}, command?.line ?? ""),
    ...texts.map(({ name, text }) => saver(`Save ${name}`, name, text)),
  );
}

/** @param {string} command @param {Answer} answer @param {Sorting} sorting @returns {Result} */
export function resultOf(command, answer, sorting) {
  if (answer.error) return { parts: [] };
  if (answer.file && answer.command) return fileResult(command, answer.command.format, answer.file);
  if (!answer.shape || !answer.tsv) return { parts: [] };
  return tableResult(command, answer, answer.shape, new Tsv(answer.tsv), sorting);
}
