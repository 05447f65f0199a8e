// What to offer for typed text, and what to say when it is no word of the page.
import { counted, quoted } from "./phrases.js";

/** @typedef {import("./lexicon.js").Lexicon} Lexicon */

/** @type {WeakMap<Lexicon, { name: string, key: string }[]>} */
const looseKeys = new WeakMap();

/** Only for suggestions, where a wide net does no harm. A half-typed Hangul syllable matches too. @param {string} text */
function loosely(text) {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
}

/** The most familiar first, and none that may offend. @param {Lexicon} lexicon */
function namesOf(lexicon) {
  const { data } = lexicon;
  const names =
    looseKeys.get(lexicon) ??
    data.familiar
      .filter((id) => lexicon.penalty(id) < data.barredPenalty)
      .flatMap((id) => [...new Set([data.words[id], ...(data.names[id] ?? [])])])
      .map((name) => ({ name, key: loosely(name) }));
  looseKeys.set(lexicon, names);
  return names;
}

/** The names that start so. @param {Lexicon} lexicon @param {string} typed */
export function completions(lexicon, typed) {
  const start = loosely(lexicon.normalize(typed));
  const names = start === "" ? [] : namesOf(lexicon).filter(({ key }) => key.startsWith(start));
  const whole = names.filter(({ key }) => key === start);
  return [...new Set([...whole, ...names.slice(0, 8)])].slice(0, 8).map(({ name }) => name);
}

/** The names that one slip of the finger or an accent would explain. @param {Lexicon} lexicon @param {string} typed */
export function nearSpellings(lexicon, typed) {
  const wanted = [...loosely(lexicon.normalize(typed))];
  const slips = (/** @type {string} */ key) => {
    if (Math.abs(key.length - wanted.join("").length) > 2) return Infinity;
    const other = [...key];
    const { start, removed, added } = lexicon.spelling.difference(wanted, other);
    const isSwap =
      removed === 2 && added === 2 && wanted[start] === other[start + 1] && wanted[start + 1] === other[start];
    return isSwap ? 0.5 : Math.max(removed, added);
  };
  const near = namesOf(lexicon)
    .filter(({ key }) => slips(key) <= 1)
    .sort((a, b) => slips(a.key) - slips(b.key));
  return near.length > 0 ? near.slice(0, 6).map(({ name }) => name) : completions(lexicon, typed);
}

/** Such as "3, 4 or 6" or "2 to 9". @param {number[]} numbers Ascending. */
function spanOf(numbers) {
  const last = numbers[numbers.length - 1];
  if (numbers.length > 2 && last - numbers[0] < numbers.length) return `${numbers[0]} to ${last}`;
  return numbers.length > 1 ? `${numbers.slice(0, -1).join(", ")} or ${last}` : String(last);
}

/**
 * @param {Lexicon} lexicon @param {string} typed
 * @returns {string}
 */
export function whyMissing(lexicon, typed) {
  const { data, spelling, rules } = lexicon;
  const word = lexicon.normalize(typed);
  const saying = (/** @type {string} */ reason) => `${quoted(word)} ${reason}.`;
  const length = spelling.counted(lexicon.lettersOf(typed)).length;
  const lengths = [...new Set(lexicon.measure("length")?.values)].map(Number).sort((a, b) => a - b);
  if (length > 0 && lengths.length > 0 && !lengths.includes(length))
    return saying(`has ${counted(length, rules.unit)}, and the words on this page have ${spanOf(lengths)}`);
  if (length === 0 && rules.sounds && lengths.length === 1)
    return saying(`is not on this page, whose words all have ${counted(lengths[0], rules.unit)}`);
  return saying(
    data.isWhole ? "is not in this page’s word list" : "is not on this page, which holds only a part of the list",
  );
}
