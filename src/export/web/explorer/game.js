// Verdicts and hints, as the program's `check` and `hint` give them.
import { Ladders } from "./ladders.js";
import { whyMissing } from "./missing.js";
import { counted, quoted } from "./phrases.js";

/** @typedef {import("./lexicon.js").Lexicon} Lexicon */

/**
 * Nothing for a legal step.
 * @param {Lexicon} lexicon @param {number} here @param {string} typed
 * @returns {{ sentence: string, instead?: string } | undefined} `instead` is another pronunciation that would do.
 */
export function whyIllegal(lexicon, here, typed) {
  const { rules } = lexicon;
  const isStep = (/** @type {string} */ name) => {
    const id = lexicon.find(name);
    return id !== undefined && lexicon.isListed(id) && lexicon.neighbors[here].includes(id);
  };
  if (isStep(typed)) return undefined;
  const [id, word] = [lexicon.find(typed), lexicon.normalize(typed)];
  if (lexicon.spelling.key(word) === lexicon.spelling.key(lexicon.words[here]))
    return { sentence: "That is the same word." };
  if (id === undefined) return { sentence: whyMissing(lexicon, typed) };
  if (!lexicon.isListed(id)) return { sentence: `${quoted(word)} is not in the list.` };
  const [before, after] = [lexicon.countedLetters(here), lexicon.countedLetters(id)];
  const changed = before.filter((letter, at) => letter !== after[at]).length;
  const fact =
    before.length !== after.length
      ? `has ${counted(after.length, rules.unit)}, not ${before.length}`
      : changed === 0
        ? "sounds the same"
        : `changes ${counted(changed, rules.unit)}`;
  return {
    sentence: `${quoted(word)} ${fact}. A step must ${rules.step}.`,
    instead: lexicon.variants(typed).find((name) => isStep(name) && name !== lexicon.words[here]),
  };
}

/**
 * Nothing without a way on, and no `step` if each may offend.
 * @param {Lexicon} lexicon @param {number} here @param {number} target
 */
export function hintFrom(lexicon, here, target) {
  const ladders = new Ladders(lexicon, here, target);
  if (ladders.steps < 1) return undefined;
  const [next] = ladders.after(here);
  if (ladders.costFrom(next) >= lexicon.data.barredPenalty) return { stepsLeft: ladders.steps };
  const [before, after] = [lexicon.countedLetters(here), lexicon.countedLetters(next)];
  const move = lexicon.spelling.moveBetween(before, after);
  const position = lexicon.spelling.difference(before, after).start + 1;
  const wording = (after.length > before.length ? move?.adviceIfLonger : move?.advice) ?? "";
  return {
    stepsLeft: ladders.steps,
    step: { next, position, advice: wording.replace("{position}", String(position)) },
  };
}
