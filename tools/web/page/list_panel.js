// The word list: where it comes from, and how it was read.
import { action, counted, element, part, withCommas } from "./elements.js";
import { noAnswer } from "./engine.js";
import { namesOf } from "./file_box.js";
import { OptionForm } from "./form.js";
import { messages, ProgressLine } from "./messages.js";

/** @import { Engine } from "./engine.js" */
/** @import { Field } from "./field.js" */
/** @import { ListSummary, Message, Option, Upload } from "./protocol.js" */

/** @type {Record<string, import("./wording.js").Wording>} */
const usual = {
  words: ["Your own list", "A word on each line, a table, a pronouncing dictionary, or a .dic file with its .aff."],
  length: ["Word length"],
  alphabet: ["Only these letters"],
  language: ["Language"],
};
const mostLetters = 150;

/** @param {ListSummary} list */
function described({ sample, letters, letterName }) {
  const words = sample.map(({ word, sounds }) =>
    element("li", {}, element("bdi", {}, word), sounds && element("small", {}, ` /${sounds}/`)),
  );
  const shown = letters
    .slice(0, mostLetters)
    .map(([letter, count]) => element("li", { title: `in ${counted(count, "word")}` }, letter));
  if (letters.length > mostLetters)
    shown.push(element("li", {}, `and ${withCommas(letters.length - mostLetters)} more`));
  return [
    element("h3", {}, "A sample"),
    element("ul", { className: "sample" }, ...words),
    element("h3", {}, counted(letters.length, letterName)),
    element("ul", { className: "letters" }, ...shown),
  ];
}

export class ListPanel {
  /** Whether the list as it now stands has been read. @type {Promise<boolean>} */
  ready = Promise.resolve(false);
  answer = noAnswer();
  #progress;
  #engine;
  #onChange;
  #lastRead = "";

  /** @param {Option[]} options @param {Engine} engine @param {() => void} onChange */
  constructor(options, engine, onChange) {
    this.#engine = engine;
    this.#onChange = onChange;
    this.#progress = new ProgressLine(() => engine.stop());
    this.form = new OptionForm("list", options, usual, "More ways to read and filter");
    this.source = /** @type {Field} */ (this.form.field("words"));
    const form = part("list-form");
    form.append(this.form.usual, this.form.folded);
    // Reading moves things about, so it must not start in the middle of the click that leaves a field.
    let isPressed = false;
    for (const name of ["mousedown", "mouseup", "keydown"]) {
      // A menu's list swallows the end of the click.
      addEventListener(
        name,
        ({ target }) => (isPressed = name === "mousedown" && !(target instanceof HTMLSelectElement)),
        true,
      );
    }
    const readSoon = () => setTimeout(() => this.read());
    form.onchange = ({ isTrusted }) =>
      isPressed && isTrusted ? addEventListener("mouseup", readSoon, { once: true, capture: true }) : this.read();
    form.onkeydown = ({ key }) => void (key === "Enter" && readSoon());
    form.onsubmit = (event) => event.preventDefault();
    this.source.root.onpaste = readSoon;
    part("list-progress").append(this.#progress.root);
  }

  get isBuiltIn() {
    return !this.source.value;
  }

  get addedColumns() {
    return this.answer.list?.addedColumns ?? [];
  }

  /** @param {Message} notice */
  shows(notice) {
    return this.answer.notices.some((own) => JSON.stringify(own) === JSON.stringify(notice));
  }

  /** The list's part of a request. Adds its files to `uploads`. @param {Upload[]} uploads */
  request(uploads) {
    return { list: this.form.values(uploads), listFiles: uploads.map(({ id }) => id) };
  }

  /** Unless nothing has changed since. */
  read() {
    /** @type {Upload[]} */
    const uploads = [];
    const request = this.request(uploads);
    const asked = JSON.stringify([request, this.form.fields.map(({ box }) => box?.lost)]);
    if (asked === this.#lastRead) return;
    this.#lastRead = asked;
    this.ready = this.#show(request, uploads);
    this.#onChange();
  }

  /** They outlive the file for which they were set, so they stand beside the count. */
  #showOptions() {
    const buttons = this.form.fields.flatMap((field) => {
      const { label, value } = field;
      if (!value || field === this.source) return [];
      const text = typeof value === "string" && !field.box ? `${label}: ${value}` : label;
      const clear = () => {
        field.give();
        part("list-details").querySelector("summary")?.focus();
      };
      return [action(`${text} ×`, clear, { className: "mention", ariaLabel: `Clear ${text}` })];
    });
    part("list-options").replaceChildren(...buttons);
  }

  /** @param {ReturnType<ListPanel["request"]>} request @param {Upload[]} uploads */
  async #show(request, uploads) {
    const asked = this.#lastRead;
    const { value } = this.source;
    part("list-name").textContent = Array.isArray(value) ? namesOf(value) : value ? "pasted" : "built-in English";
    part("list-count").textContent = "Reading…";
    for (const id of ["list-messages", "list-facts"]) part(id).setAttribute("aria-busy", "true");
    this.#showOptions();
    this.#progress.show({ label: "reading" });
    const answer = await this.#engine.ask(request, uploads, (progress) => this.#progress.show(progress));
    if (asked !== this.#lastRead) return false;
    const hadFocus = this.#progress.root.contains(document.activeElement);
    this.#progress.root.hidden = true;
    this.answer = answer;
    for (const id of ["list-messages", "list-facts"]) part(id).removeAttribute("aria-busy");
    part("list-count").textContent = answer.list ? counted(answer.list.count, "word") : "Not read";
    part("list-messages").replaceChildren(messages(answer, { list: this.form, apply: () => this.read() }));
    part("list-facts").replaceChildren(...(answer.list ? described(answer.list) : []));
    if (answer.wasStopped) {
      this.#lastRead = "";
      const again = part("list-messages").appendChild(action("Read it again", () => this.read()));
      if (hadFocus) again.focus();
    }
    return answer.list !== undefined;
  }
}
