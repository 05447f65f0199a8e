// The parts of the panel that several views have.
import { go } from "./address.js";
import { action, element } from "./dom.js";
import { nearSpellings, whyMissing } from "./missing.js";

/** @typedef {import("./lexicon.js").Lexicon} Lexicon */

/**
 * What a view shows.
 * @typedef {object} View
 * @property {HTMLElement[]} content
 * @property {import("./painter.js").Highlight} [highlight]
 * @property {string} [title] For the browser's tab.
 * @property {boolean} [isGame] One is under way, so the map must give nothing away.
 */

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
  if (lexicon.rules.sounds) {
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

/** @param {string} text */
export function remark(text) {
  return element("p", { className: "soft" }, text);
}

/**
 * Says why a word is not here, and offers near ones.
 * @param {Lexicon} lexicon @param {string} typed @param {(word: string) => void} choose @param {string} [more]
 */
export function unknownWord(lexicon, typed, choose, more = "") {
  const sentence = whyMissing(lexicon, typed);
  const near = nearSpellings(lexicon, typed);
  const offers = near.map((word) => action(word, () => choose(word), { className: "chip", dir: "auto" }));
  return [
    element("p", { className: more === "" ? "trouble" : "soft" }, `${sentence} ${more}`.trim()),
    ...(near.length > 0 ? [chips([element("span", { className: "soft" }, "Did you mean"), ...offers])] : []),
  ];
}
