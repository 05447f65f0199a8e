// An option in a form. What the user gave it is kept apart from what the page only suggests.
import { controlFor } from "./controls.js";
import { element } from "./elements.js";
import { builtIn, FileBox, namesOf } from "./file_box.js";
import { recall, remember } from "./memory.js";

/** @import { Option, Upload } from "./protocol.js" */
/** @import { Wording } from "./wording.js" */

let lastId = 0;

export class Field {
  /** Undefined until the user touches it. @type {string | undefined} */
  #given;
  #suggested = "";
  #control;
  #wording;
  #key;

  /** @param {Option} option @param {Wording} wording @param {string} [key] Under which the tab remembers it. */
  constructor(option, wording, key) {
    const [label, help = "", captions] = (this.#wording = wording);
    this.option = option;
    this.label = label;
    this.#key = key;
    this.#control = controlFor(option, captions);
    const { input } = this.#control;
    input.id = `field-${++lastId}`;
    const caption = element("label", { htmlFor: input.id, id: `${input.id}-label` }, label);
    const advice = element("small", { id: `${input.id}-help` }, help);
    input.setAttribute("aria-labelledby", caption.id);
    input.setAttribute("aria-describedby", advice.id);
    input.oninput = input.onchange = () => this.#keep(this.#control.read());
    const parts = option.kind === "flag" ? [input, caption] : [caption, input];
    this.root = element("div", { className: `field of-${option.kind}` }, ...parts, advice);
    this.root.dataset.option = option.name;
    this.box = option.kind === "files" ? this.#addBox() : undefined;
    this.#given = key && recall(key);
    this.#show();
  }

  /** Even if the user has emptied it since. */
  get isTouched() {
    return this.#given !== undefined || Boolean(this.box?.files.length);
  }

  /** Whether its value is the user's own. */
  get isGiven() {
    return this.isTouched && this.#valueOf(this.#given ?? "") !== undefined;
  }

  /** What the engine gets; undefined where the program's default holds. */
  get value() {
    const isEmpty = this.#control.hint && this.#valueOf(this.#given ?? "") === undefined;
    return this.#valueOf(isEmpty ? this.#suggested : (this.#given ?? (this.#suggested || this.option.initial)));
  }

  /** As its menu has it. @param {string} value */
  captionOf(value) {
    return this.#wording[2]?.get(value) ?? value;
  }

  /** It stands in for what the user would give. @param {string} text */
  suggest(text) {
    this.#suggested = text;
    this.#show();
  }

  /** As the user would. Any text ticks a flag, and without one the field is as it was at first. @param {string} [text] */
  give(text) {
    if (this.box && text === builtIn.name) return this.box.change([builtIn]);
    this.#keep(text);
    if (this.box?.files.length) this.box.change([]);
    else this.#announce();
  }

  /** A second field for the option, to change it in another place. */
  copy() {
    const other = new Field(this.option, this.#wording);
    other.suggest(this.#suggested);
    other.takeFrom(this);
    return other;
  }

  /** @param {Field} other */
  takeFrom(other) {
    this.#keep(other.#given);
    if (other.box) this.box?.change(other.box.files);
    else this.#announce();
  }

  focus() {
    /** @type {HTMLElement | null} */
    const first = this.root.querySelector(":is(input, select, textarea, button):not([hidden])");
    first?.focus();
  }

  /** The tab keeps only the names of files. */
  recallFiles() {
    const names = recall(`${this.#key} files`);
    if (names === namesOf([builtIn])) this.box?.change([builtIn]);
    else if (names) this.box?.miss(names);
  }

  /** @param {string} text @returns {true | string | Upload[] | undefined} */
  #valueOf(text) {
    const { kind, initial, mayBeEmpty } = this.option;
    if (this.box?.files.length) return this.box.files;
    if (kind === "flag") return text !== "" || undefined;
    if (!this.#control.hint) return text === initial ? undefined : text;
    if (text.trim() !== "") return text;
    return mayBeEmpty && text !== "" ? "" : undefined;
  }

  #addBox() {
    const box = new FileBox(this.option.takesList, () => {
      const isWhole = box.files.every((file) => file === builtIn);
      if (this.#key) remember(`${this.#key} files`, namesOf(box.files), isWhole);
      this.#announce();
    });
    this.#control.input.after(box.root);
    this.root.ondrop = (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      box.take([...event.dataTransfer.files]);
    };
    return box;
  }

  /** @param {string | undefined} text */
  #keep(text) {
    this.#given = text;
    if (this.#key) remember(this.#key, text);
  }

  #announce() {
    this.#show();
    this.root.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** What was typed is hidden behind files, and counts again once they are removed. */
  #show() {
    const { input, fill, hint } = this.#control;
    const shown = this.#suggested || this.option.initial;
    fill(this.#given ?? (hint ? "" : shown));
    hint?.(shown || (this.box ? `${this.option.isOfWords ? "Type or paste" : "Paste"} here, or drop a file` : ""));
    input.hidden = Boolean(this.box?.files.length);
  }
}
