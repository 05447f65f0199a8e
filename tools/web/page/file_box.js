// The files of a field: chosen or dropped, and never replaced without a way back.
import { action, element, unfold, withCommas } from "./elements.js";

/** @import { Upload } from "./protocol.js" */

const mostMegabytes = 100;
/** @type {Upload} */
export const builtIn = { name: "@builtin", id: 0 };
let lastId = 0;

/** Read at once, so that a later change on the disk cannot spoil it. @param {File} file @returns {Promise<Upload>} */
async function uploadOf(file) {
  // The program would take "-" for standard input, and "@builtin" for its own list.
  return { name: file.name.replace(/^[-@]/, "_"), id: ++lastId, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** @param {Upload[]} files */
export function namesOf(files) {
  return files.map((file) => (file === builtIn ? "the built-in list" : file.name)).join(", ");
}

/** A dictionary and its affixes may come one after the other. @param {Upload[]} old @param {Upload[]} added */
function joined(old, added) {
  const isAffixes = (/** @type {Upload} */ { name }) => /\.aff(\.gz)?$/i.test(name);
  const stem = (/** @type {Upload} */ { name }) => name.replace(/\.(aff|dic)(\.gz)?$/i, "");
  const stays = (/** @type {Upload} */ file) =>
    (added.every(isAffixes) && !old.some(isAffixes)) || added.some((one) => stem(one) === stem(file));
  return [...old.filter((file) => stays(file) && added.every(({ name }) => name !== file.name)), ...added];
}

export class FileBox {
  /** @type {Upload[]} */
  files = [];
  /** The names of those that a reload dropped, until the user chooses others or does without. */
  lost = "";
  #chosen = element("p", { className: "chosen", hidden: true });
  #trouble = element("p", { className: "trouble", hidden: true });
  #undo = action("", () => {}, { className: "link", hidden: true });
  #onChange;

  /** @param {boolean} takesList @param {() => void} onChange */
  constructor(takesList, onChange) {
    this.#onChange = onChange;
    const picker = element("input", { type: "file", multiple: true, hidden: true });
    picker.oninput = (event) => event.stopPropagation();
    picker.onchange = (event) => {
      event.stopPropagation();
      this.take([...(picker.files ?? [])]);
      picker.value = "";
    };
    const chooser = action("Choose a file…", () => picker.click());
    const ownList = action("Built-in list", () => this.change([builtIn]), { hidden: !takesList });
    const buttons = element("div", { className: "buttons" }, chooser, picker, ownList, this.#undo);
    this.#trouble.setAttribute("role", "alert");
    this.root = element("div", { className: "files" }, this.#chosen, buttons, this.#trouble);
  }

  /** @param {File[]} files */
  async take(files) {
    if (files.length === 0) return;
    const megabytes = files.reduce((size, file) => size + file.size, 0) / 1e6;
    if (megabytes > mostMegabytes) {
      const size = `${withCommas(Math.ceil(megabytes))} MB`;
      return this.#complain(
        `That is ${size}, and this page reads up to ${mostMegabytes}. The wordgraph program reads more.`,
      );
    }
    const added = await Promise.all(files.map(uploadOf)).catch(() => undefined);
    if (added) this.change(joined(this.files, added));
    else this.#complain("The browser cannot read that. If it is a folder, choose the files in it.");
  }

  /** @param {string} names */
  miss(names) {
    this.lost = names;
    const forget = action("do without", () => this.change([]), { className: "link" });
    this.#complain(`A reload drops the files that were chosen. Choose ${names} again, or `, forget);
  }

  /** @param {...(string | Node)} reason */
  #complain(...reason) {
    this.#trouble.hidden = false;
    this.#trouble.replaceChildren(...reason);
    unfold(this.#trouble);
    this.#trouble.scrollIntoView({ block: "nearest" });
  }

  /** @param {Upload[]} files */
  change(files) {
    const earlier = this.files;
    if (earlier.some((file) => !files.includes(file))) {
      const textContent = `Back to ${namesOf(earlier)}`;
      Object.assign(this.#undo, { hidden: false, textContent, onclick: () => this.change(earlier) });
    } else if (earlier.length === 0) this.#undo.hidden = true;
    this.files = files;
    this.lost = "";
    this.#trouble.hidden = true;
    this.#chosen.hidden = files.length === 0;
    const remove = () => {
      this.change([]);
      this.#undo.focus();
    };
    this.#chosen.replaceChildren(element("bdi", {}, namesOf(files)), action("Remove", remove, { className: "link" }));
    this.#onChange();
  }
}
