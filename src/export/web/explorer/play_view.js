// The game: type your way from one word to another.
import { go } from "./address.js";
import { action, counted, element, markedWord, quoted } from "./elements.js";
import { betweenTwo, partialNote, surprise } from "./ladder_view.js";
import { shortestLadders } from "./ladders.js";
import { takeWords } from "./suggestions.js";

/** @typedef {import("./lexicon.js").Lexicon} Lexicon */
/** @typedef {import("./elements.js").View} View */

/** Empty for a legal step. @param {Lexicon} lexicon @param {number} here @param {string} typed */
function whyIllegal(lexicon, here, typed) {
  const id = lexicon.find(typed);
  if (id === undefined) return `${quoted(typed)} is not among the words on this page.`;
  if (id === here) return lexicon.data.sounds ? `${quoted(typed)} sounds the same.` : "That is the same word.";
  if (id === lexicon.data.unlisted) return `${quoted(typed)} is not in the list.`;
  if (lexicon.neighbors[here].includes(id)) return "";
  const [before, after] = [lexicon.letters(here), lexicon.letters(id)];
  const changed = before.filter((letter, at) => letter !== after[at]).length;
  const fact =
    before.length !== after.length
      ? `has ${counted(after.length, lexicon.unit)}, not ${before.length}`
      : `changes ${counted(changed, lexicon.data.jamo ? "syllable" : lexicon.unit)}`;
  return `${quoted(typed)} ${fact}. A step must ${lexicon.data.rules}.`;
}

/** Two hints: where to look, and then the word. @param {Lexicon} lexicon @param {number} here @param {number} target */
function hintsFrom(lexicon, here, target) {
  const { layers } = shortestLadders(lexicon, here, target);
  if (layers.length < 2) return ["No ladder leads on from here. Undo a step."];
  const next = layers[1].reduce((best, id) => (lexicon.rank[id] < lexicon.rank[best] ? id : best));
  const way = lexicon.advice(here, next).replace(/^./, (initial) => initial.toUpperCase());
  return [`${counted(layers.length - 1, "step")} to go. ${way}.`, `Try ${quoted(lexicon.words[next])}.`];
}

/** @param {Lexicon} lexicon @param {string[]} play @param {string[]} moves @returns {View} */
export function playView(lexicon, play, moves) {
  const start = (/** @type {string[]} */ ends) => go({ play: ends });
  return betweenTwo(lexicon, play, start, (begin, target, ladders) => {
    // An address may hold anything, so the game is its legal start.
    const path = [begin];
    const here = () => path[path.length - 1];
    for (const move of moves) {
      if (here() === target || whyIllegal(lexicon, here(), move) !== "") break;
      path.push(lexicon.find(move) ?? begin);
    }
    const [par, taken, solved] = [ladders.layers.length - 1, path.length - 1, here() === target];
    const played = moves.slice(0, taken);
    const remark = element("p", { role: "alert" });
    const say = (/** @type {string} */ textContent, className = "") =>
      Object.assign(remark, { textContent, className });

    const entry = takeWords(element("input", { id: "move", ariaLabel: "Next word", placeholder: "Next word" }));
    const form = element("form", {}, entry);
    form.onsubmit = (event) => {
      event.preventDefault();
      if (entry.value.trim() === "") return;
      const move = lexicon.variantNear(entry.value.trim(), here());
      const fault = whyIllegal(lexicon, here(), move);
      if (fault === "") go({ play, moves: [...played, move] });
      else say(fault, "trouble");
      entry.select();
    };
    let hinted = 0;
    const hint = () => {
      say(hintsFrom(lexicon, here(), target).slice(0, ++hinted).join(" "));
      entry.focus();
    };

    const rungs = path.map((id, at) =>
      element("li", {}, ...markedWord(lexicon, id, path.slice(Math.max(0, at - 1), at))),
    );
    if (!solved)
      rungs.push(
        element("li", { className: "entry" }, form),
        element("li", { className: "goal" }, ...markedWord(lexicon, target, [])),
      );
    const score = taken === par ? "on par" : `${taken - par} over par`;
    return {
      content: [
        element(
          "h2",
          { className: solved ? "solved" : "" },
          solved ? `Solved in ${counted(taken, "step")}` : `Par ${par}`,
        ),
        element(
          "p",
          { className: "soft" },
          solved
            ? `That is ${score}.`
            : taken > 0
              ? `${counted(taken, "step")} so far`
              : `On each step, ${lexicon.data.rules}.`,
        ),
        ...partialNote(lexicon, begin),
        element("ol", { className: "rungs" }, ...rungs),
        remark,
        element(
          "div",
          { className: "actions" },
          action("Undo", () => go({ play, moves: played.slice(0, -1) }), { disabled: taken === 0 }),
          action("Hint", hint, { hidden: solved }),
          action(solved ? "See all ladders" : "Give up", () => go({ from: play[0], to: play[1] })),
          surprise(lexicon, start),
        ),
      ],
      highlight: { ends: [here(), target], words: [...path, target], links: d3.pairs(path) },
    };
  });
}
