// The game: type your way from one word to another.
import { go, hasAddress, hashOf } from "./address.js";
import { action, element } from "./dom.js";
import { markedWord, remark } from "./elements.js";
import { hintFrom, whyIllegal } from "./game.js";
import { counted, quoted } from "./phrases.js";
import { takeWords } from "./suggestions.js";
import { betweenTwo, surprise } from "./two_words.js";

/** @typedef {import("./lexicon.js").Lexicon} Lexicon */

/** Where to look, and then the word. @param {Lexicon} lexicon @param {number} here @param {number} target */
function hintsFrom(lexicon, here, target) {
  const hint = hintFrom(lexicon, here, target);
  if (!hint) return [`No ladder ${lexicon.holdsAllFrom(here) ? "" : "on this page "}leads on from here. Undo a step.`];
  const steps = counted(hint.stepsLeft, "step");
  const left = lexicon.holdsAllLadders(here, target) ? `${steps} to go.` : `This page’s words lead there in ${steps}.`;
  if (!hint.step) return [`${left} Every shortest way from here has a word that may offend.`];
  const way = hint.step.advice.replace(/^./, (initial) => initial.toUpperCase());
  return [`${left} ${way}.`, `Try ${quoted(lexicon.words[hint.step.next])}.`];
}

/** Gives the puzzle's address without the steps, which the page's own address holds. @param {string[]} play */
function sharing(play) {
  const link = element("input", { id: "link", readOnly: true, ariaLabel: "Link to this puzzle" });
  const caption = remark("");
  const box = element("div", { hidden: true }, caption, link);
  const share = async () => {
    link.value = location.href.split("#")[0] + hashOf({ play });
    caption.textContent = "This link gives no step away.";
    box.hidden = false;
    link.select();
    link.scrollIntoView({ block: "nearest" });
    // Where the clipboard is barred, the link is there to be copied by hand.
    await navigator.clipboard?.writeText(link.value).then(
      () => caption.prepend("Copied. "),
      () => {},
    );
  };
  return { button: action("Share puzzle", share, { hidden: !hasAddress() }), box };
}

/**
 * The field for the next word. What is said of it stands right above it, where no keyboard covers it.
 * @param {Lexicon} lexicon @param {number} here @param {number} target @param {(word: string) => void} step
 */
function nextMove(lexicon, here, target, step) {
  const entry = takeWords(
    element("input", { id: "move", ariaLabel: "Next word", placeholder: "Next word", enterKeyHint: "go" }),
  );
  const reply = element("p", { role: "alert" });
  const row = element("li", { className: "entry" }, reply);
  /** @param {string} className @param {...(Node | string)} content */
  const say = (className, ...content) => {
    Object.assign(reply, { className }).replaceChildren(...content);
    entry.focus();
    row.scrollIntoView({ block: "nearest" });
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (entry.value.trim() === "") return;
    const fault = whyIllegal(lexicon, here, entry.value);
    if (!fault) return step(entry.value.trim());
    const { sentence, instead } = fault;
    const offer = (/** @type {string} */ name) =>
      action(`Use ${name} ${lexicon.pronunciation(lexicon.find(name) ?? here)}`, () => step(name), {
        className: "quiet",
      });
    say("trouble", sentence, ...(instead === undefined ? [] : [" ", offer(instead)]));
    entry.select();
  };
  row.append(element("form", { onsubmit }, entry));
  let hinted = 0;
  return { row, hint: () => say("", hintsFrom(lexicon, here, target).slice(0, ++hinted).join(" ")) };
}

/** Par is claimed only where it is sure. @param {number} taken @param {number} fewest @param {boolean} isSure */
function scoreOf(taken, fewest, isSure) {
  if (isSure) return `That is ${taken === fewest ? "on par" : `${taken - fewest} over par`}.`;
  return taken === fewest ? "This page has no shorter way." : `This page has a way of ${counted(fewest, "step")}.`;
}

/** @param {Lexicon} lexicon @param {string[]} play @param {string[]} moves @returns {import("./elements.js").View} */
export function playView(lexicon, play, moves) {
  const start = (/** @type {string[]} */ ends) => go({ play: ends });
  const game = (/** @type {import("./two_words.js").Ends} */ { begin, target, ladders, isSure, title, notes }) => {
    // An address may hold anything, so the game is its legal start.
    const path = [begin];
    const here = () => path[path.length - 1];
    for (const move of moves) {
      lexicon.showAs([...play, ...moves.slice(0, path.length - 1)]);
      if (here() === target || whyIllegal(lexicon, here(), move)) break;
      path.push(lexicon.find(move) ?? begin);
    }
    const [taken, solved] = [path.length - 1, here() === target];
    const played = moves.slice(0, taken);
    lexicon.showAs([...play, ...played]);
    const { row, hint } = nextMove(lexicon, here(), target, (word) => go({ play, moves: [...played, word] }));
    const rungs = path.map((id, at) =>
      element("li", {}, ...markedWord(lexicon, id, path.slice(Math.max(0, at - 1), at))),
    );
    if (!solved) rungs.push(row, element("li", { className: "goal" }, ...markedWord(lexicon, target, [])));
    const goal = isSure ? `Par ${ladders.steps}` : "Find a ladder";
    const standing =
      taken > 0 ? `${counted(taken, "step")} so far` : `On each step, ${lexicon.rules.step}. ${lexicon.rules.note}`;
    const share = sharing(play);
    return {
      title: `Play ${title}`,
      isGame: !solved,
      content: [
        element("h2", { className: solved ? "solved" : "" }, solved ? `Solved in ${counted(taken, "step")}` : goal),
        remark(solved ? scoreOf(taken, ladders.steps, isSure) : standing),
        ...(taken === 0 ? notes : []),
        element("ol", { className: "rungs" }, ...rungs),
        share.box,
        element(
          "div",
          { className: "actions controls" },
          action("Undo", () => go({ play, moves: played.slice(0, -1) }), { disabled: taken === 0 }),
          action("Hint", hint, { disabled: solved }),
          action(solved ? "See all ladders" : "Give up", () => go({ from: play[0], to: play[1] })),
          share.button,
          surprise(lexicon, start),
        ),
      ],
      highlight: { ends: [here(), target], words: [...path, target], links: d3.pairs(path), isAlone: !solved },
    };
  };
  return betweenTwo(lexicon, play, start, game, true);
}
