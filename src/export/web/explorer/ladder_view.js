// Every shortest ladder between two words, as layers.
import { go } from "./address.js";
import { action, chip, chips, counted, element, quoted, unknownWord } from "./elements.js";
import { predecessors, randomPair, shortestLadders, stepsFrom } from "./ladders.js";

/** @typedef {import("./lexicon.js").Lexicon} Lexicon */
/** @typedef {import("./elements.js").View} View */

/** A note, if the page holds only a part of the word's component. @param {Lexicon} lexicon @param {number} id */
export function partialNote(lexicon, id) {
  const component = lexicon.amount("component", id);
  const shown = lexicon.measure("component")?.values.filter((other) => other === component).length ?? 0;
  const size = lexicon.amount("component_size", id);
  if (shown === size) return [];
  return [
    element(
      "p",
      { className: "soft" },
      `Ladders are within what is shown: ${shown.toLocaleString("en")} of the component’s ` +
        `${counted(size, "word")}. The whole list may have others.`,
    ),
  ];
}

/** @param {Lexicon} lexicon @param {number} begin @param {number} target */
function whyNone(lexicon, begin, target) {
  const name = (/** @type {number} */ id) => quoted(lexicon.words[id]);
  const length = (/** @type {number} */ id) => lexicon.amount("length", id);
  if (target === lexicon.data.unlisted) return `${name(target)} is not in the list, so it can only begin a ladder.`;
  if (length(begin) !== length(target) && !lexicon.data.changesLength) {
    return (
      `${name(begin)} has ${counted(length(begin), lexicon.unit)} and ${name(target)} has ${length(target)}, ` +
      `and no step here changes a word’s length.`
    );
  }
  const place = (/** @type {number} */ id) => {
    const others = stepsFrom(lexicon, id).filter((steps) => steps > 0).length;
    return `${name(id)} ${others === 0 ? "has no neighbour" : `reaches ${counted(others, "word")}`}`;
  };
  return `${place(begin)}, ${place(target)}, and no step joins the two.`;
}

/**
 * What `show` makes of two typed words that a ladder joins, or else a view on why it cannot.
 * @param {Lexicon} lexicon
 * @param {string[]} typed
 * @param {(ends: string[]) => void} choose
 * @param {(begin: number, target: number, ladders: import("./ladders.js").Ladders) => View} show
 * @returns {View}
 */
export function betweenTwo(lexicon, [from = "", to = ""], choose, show) {
  const [begin, target] = [from, to].map((word) => lexicon.find(word));
  if (from !== "" && begin === undefined) return unknownWord(lexicon, from, (word) => choose([word, to]));
  if (to !== "" && target === undefined) return unknownWord(lexicon, to, (word) => choose([from, word]));
  if (begin === undefined || target === undefined) {
    const ends = [begin, target].filter((id) => id !== undefined);
    return {
      content: [
        element("p", { className: "soft" }, "Type two words, or choose them on the map."),
        surprise(lexicon, choose),
      ],
      highlight: ends.length > 0 ? { ends, words: ends, links: [] } : undefined,
    };
  }
  const ladders = shortestLadders(lexicon, begin, target);
  if (ladders.count > 0n) return show(begin, target, ladders);
  return {
    content: [
      element("h2", {}, "No ladder"),
      element("p", {}, whyNone(lexicon, begin, target)),
      ...partialNote(lexicon, begin),
    ],
    highlight: { ends: [begin, target], words: [begin, target], links: [] },
  };
}

/** @param {Lexicon} lexicon @param {(ends: string[]) => void} choose */
export function surprise(lexicon, choose) {
  return action("Pick two for me", () => choose(randomPair(lexicon).map((id) => lexicon.words[id])), {
    disabled: lexicon.neighbors.every((near) => near.length === 0),
  });
}

/**
 * Each layer follows the mean place of its words' predecessors, so that few lines cross.
 * @param {Lexicon} lexicon @param {import("./ladders.js").Ladders} ladders
 */
function layered(lexicon, ladders) {
  const before = predecessors(ladders);
  /** @type {Map<number, { place: number, button: HTMLElement }>} */
  const rungs = new Map();
  const box = element("div", { className: "layers" });
  const lines = d3.select(box).append("svg").attr("aria-hidden", "true").append("path");
  ladders.layers.forEach((layer, step) => {
    const pull = (/** @type {number} */ id) => d3.mean(before.get(id) ?? [], (other) => rungs.get(other)?.place) ?? 0;
    box.append(
      chips(
        [...layer]
          .sort((a, b) => pull(a) - pull(b))
          .map((id, place) => {
            const button = chip(lexicon, id, before.get(id));
            button.classList.toggle("end", step === 0 || step === ladders.layers.length - 1);
            rungs.set(id, { place, button });
            return button;
          }),
      ),
    );
  });
  const drawLines = () =>
    lines.attr(
      "d",
      ladders.links
        .map((link) => {
          const [upper, lower] = link.map((id) => /** @type {HTMLElement} */ (rungs.get(id)?.button));
          const [x, nextX] = [upper, lower].map((button) => button.offsetLeft + button.offsetWidth / 2);
          const [y, nextY] = [upper.offsetTop + upper.offsetHeight, lower.offsetTop];
          return `M${x},${y}C${x},${y + 12} ${nextX},${nextY - 12} ${nextX},${nextY}`;
        })
        .join(""),
    );
  return { box, drawLines };
}

/** @param {Lexicon} lexicon @param {string} from @param {string} to @returns {View} */
export function ladderView(lexicon, from, to) {
  return betweenTwo(
    lexicon,
    [from, to],
    ([first = "", second = ""]) => go({ from: first, to: second }),
    (begin, target, ladders) => {
      const { box, drawLines } = layered(lexicon, ladders);
      return {
        content: [
          element("h2", {}, counted(ladders.layers.length - 1, "step")),
          element("p", { className: "soft" }, counted(ladders.count, "shortest ladder")),
          ...partialNote(lexicon, begin),
          box,
          element(
            "div",
            { className: "actions" },
            action("Reverse", () => go({ from: to, to: from })),
            action("Play this", () => go({ play: [from, to] })),
          ),
        ],
        highlight: { ends: [begin, target], words: ladders.layers.flat(), links: ladders.links },
        shown: drawLines,
      };
    },
  );
}
