// Builds the panel's elements. Words only ever become text nodes.
import { go } from "./address.js";

/** @typedef {import("./lexicon.js").Lexicon} Lexicon */

/**
 * What a view shows.
 * @typedef {object} View
 * @property {(Node | string)[]} content
 * @property {import("./painter.js").Highlight} [highlight]
 * @property {() => void} [shown] Is called once the content is in the page, and when its size changes.
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/** @param {number | bigint} count @param {string} thing */
export function counted(count, thing) {
  return `${count.toLocaleString("en")} ${thing}${Number(count) === 1 ? "" : "s"}`;
}

/** Set apart, so that a right-to-left word does not reorder its sentence. @param {string} word */
export function quoted(word) {
  return `“\u2068${word}\u2069”`;
}

/** @param {string} label @param {() => void} onclick @param {Partial<HTMLButtonElement>} [more] */
export function action(label, onclick, more = {}) {
  return element("button", { type: "button", onclick, ...more }, label);
}

/**
 * A word, with what changed since any of `earlier` marked.
 * @param {Lexicon} lexicon @param {number} id @param {number[]} earlier
 * @returns {HTMLElement[]}
 */
export function markedWord(lexicon, id, earlier) {
  const changes = earlier.map((from) => lexicon.difference(from, id));
  const letters = lexicon
    .letters(id)
    .map((letter, at) =>
      changes.some(({ start, added }) => at >= start && at < start + added) ? element("mark", {}, letter) : letter,
    );
  if (lexicon.data.sounds) {
    const spaced = letters.flatMap((letter) => [" ", letter]).slice(1);
    return [element("bdi", {}, lexicon.words[id]), element("small", {}, "/", ...spaced, "/")];
  }
  // The split word is for the eye, and the whole one for screen readers and the browser's search.
  return [
    element("bdi", { ariaHidden: "true" }, ...letters),
    element("span", { className: "unseen" }, lexicon.words[id]),
  ];
}

/** A button that walks on to a word. @param {Lexicon} lexicon @param {number} id @param {number[]} [earlier] */
export function chip(lexicon, id, earlier = []) {
  const onclick = () => go({ word: lexicon.words[id] });
  return element("button", { type: "button", className: "chip", onclick }, ...markedWord(lexicon, id, earlier));
}

/** @param {HTMLElement[]} all */
export function chips(all) {
  const row = element("div", { className: "chips" });
  for (const one of all) row.append(one);
  return row;
}

/**
 * Says that a word is not here, and offers near ones.
 * @param {Lexicon} lexicon @param {string} typed @param {(word: string) => void} choose
 * @returns {View}
 */
export function unknownWord(lexicon, typed, choose) {
  /** @type {string[]} */
  let near = [];
  for (let start = [...typed].slice(0, 30); start.length > 0 && near.length === 0; start.pop()) {
    near = lexicon.suggest(start.join(""), 8);
  }
  return {
    content: [
      element("p", { className: "trouble" }, `${quoted(typed)} is not among the words on this page.`),
      chips(near.map((word) => action(word, () => choose(word), { className: "chip", dir: "auto" }))),
    ],
  };
}
