// The fields of some options: the usual ones in sight, and the rest folded away.
import { element } from "./elements.js";
import { Field } from "./field.js";
import { wordingOf } from "./wording.js";

/** @import { Option, Upload, Values } from "./protocol.js" */
/** @import { Wording } from "./wording.js" */

export class OptionForm {
  #summary = element("summary", {});
  #foldedTitle;

  /** @param {string} id @param {Option[]} options @param {Record<string, Wording>} usual @param {string} foldedTitle */
  constructor(id, options, usual, foldedTitle) {
    this.#foldedTitle = foldedTitle;
    this.fields = options.map((one) => new Field(one, wordingOf(one, usual), `${id} ${one.name}`));
    const needed = options.filter(({ isRequired }) => isRequired).map(({ name }) => name);
    const inSight = [...new Set([...Object.keys(usual), ...needed])].flatMap((name) => this.field(name) ?? []);
    const others = this.fields.filter((field) => !inSight.includes(field));
    const block = (/** @type {Field[]} */ fields) =>
      element("div", { className: "fields" }, ...fields.map(({ root }) => root));
    this.usual = block(inSight);
    this.folded = element("details", { hidden: others.length === 0 }, this.#summary, block(others));
    this.folded.oninput = this.folded.onchange = () => this.#countFolded();
    this.#countFolded();
  }

  /** @param {string} name */
  field(name) {
    return this.fields.find(({ option }) => option.name === name);
  }

  /** The first that needs a value and has none. */
  get missing() {
    return this.fields.find(({ option, value }) => option.isRequired && !value);
  }

  /** Adds its files to `uploads`, each under a name of its own. @param {Upload[]} uploads */
  values(uploads) {
    /** @type {Values} */
    const values = {};
    for (const { option, value } of this.fields) {
      if (!Array.isArray(value)) {
        if (value !== undefined) values[option.name] = value;
        continue;
      }
      const clashes = value.some((file) => file.bytes && uploads.some((other) => other.name === file.name));
      const files = value.map((file) => (clashes ? { ...file, name: `${option.name}-${file.name}` } : file));
      uploads.push(...files);
      values[option.name] = files.map((file) => file.name);
    }
    return values;
  }

  /** An option that is out of sight must not act unnoticed. */
  #countFolded() {
    const given = this.fields.filter(({ root, isGiven }) => this.folded.contains(root) && isGiven);
    const names = given.map(({ label }) => label.toLowerCase()).join(", ");
    this.#summary.replaceChildren(this.#foldedTitle, element("em", {}, names && ` (set: ${names})`));
  }
}
