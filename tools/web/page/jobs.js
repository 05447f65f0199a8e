// How the commands are arranged by job. A command that is missing here still gets a place, under "More".

/** @import { Command } from "./protocol.js" */
/** @import { Wording } from "./wording.js" */

/**
 * @typedef {object} Task
 * @property {string} command
 * @property {string} title
 * @property {string} [id] For the page's address, where it is not the command's name.
 * @property {string} [summary] Where the command's own would not do.
 * @property {Record<string, Wording>} [usual] The options in sight.
 * @property {string[]} [ofList] Options of the word list that this task sets for itself.
 * @property {string[]} [unused] Options that have no effect on it.
 * @property {Record<string, string>} [example] For the built-in list, until the user touches one of its fields.
 * @property {(isGiven: (name: string) => boolean, isBuiltIn: boolean) => Record<string, string>} [preset]
 *   Values for the fields that the user leaves alone.
 * @property {Record<string, string>} [fixed] Values that have no field.
 * @property {boolean} [isSlow] So it does not start by itself.
 */

/** @typedef {{ title: string, tasks: Task[] }} Job */

/** @type {Record<string, Wording>} */
const selection = {
  around: ["Around", "The words near this one."],
  depth: ["Steps around it", ""],
  from: ["Ladders from", ""],
  to: ["Ladders to", ""],
  component: ["Component of", "All that this word reaches."],
};
const noSelection = { around: "", from: "", to: "", component: "" };

const sheetOrTable = new Map([
  ["html", "a sheet to print"],
  ["table", "a table"],
]);

/** @type {Record<string, Wording>} */
const drawing = { count: ["How many"], seed: ["Draw number"], format: ["Show as", "", sheetOrTable] };

/** @type {Job[]} */
const arranged = [
  {
    title: "Distances",
    tasks: [
      {
        command: "distances",
        title: "To many words",
        summary: "How many steps lead from one word to each of the others? A step changes one letter.",
        usual: {
          begin: ["From"],
          words: ["To", "Leave it empty for every word in reach."],
          ladders: ["Show the ladders"],
        },
        example: { begin: "cold", words: "warm heat fire melt thaw wind rain" },
        preset: () => ({ ladders: "on" }),
      },
      {
        command: "ladder",
        title: "One ladder",
        usual: { begin: ["From"], target: ["To"], all: ["List them all"] },
        example: { begin: "lead", target: "gold" },
      },
      {
        command: "matrix",
        title: "Matrix",
        usual: { words: ["Words"] },
        example: { words: "bear calf deer goat lamb mole seal wolf" },
      },
      {
        command: "pairs",
        title: "Pairs",
        usual: { file: ["Two words on each line"], ladders: ["Show the ladders"] },
        example: { file: "head tail\nfour five\nblack white" },
      },
      { command: "neighbors", title: "Neighbours", usual: { words: ["Words"] }, example: { words: "care" } },
      {
        command: "solve",
        title: "Coding problem",
        usual: { file: ["Two quoted words and an array"], rules: ["Rules"] },
        example: { file: '"hit" "cog" ["hot","dot","dog","lot","log","cog"]' },
      },
    ],
  },
  {
    title: "Connectivity",
    tasks: [
      {
        command: "stats",
        title: "Overview",
        summary:
          "An edge joins two words that are one step apart, and a component is a group of words that ladders join.",
      },
      { command: "components", title: "Components", usual: { "min-size": ["At least so many words", ""] } },
      { command: "histogram", title: "Distributions", usual: { of: ["Count by", ""] } },
      { command: "network", title: "Network", usual: { sample: ["Sample"] }, isSlow: true },
      { command: "hardest", title: "Hardest pairs", usual: { limit: ["For each length"] } },
      { command: "cuts", title: "Weak links", usual: { bridges: ["Edges, not words"] } },
      { command: "joins", title: "Words to add", usual: { extra: ["Candidates"] } },
      { command: "baseline", title: "Chance", usual: { runs: ["Random lists", ""] }, isSlow: true },
    ],
  },
  {
    title: "Pictures",
    tasks: [
      {
        id: "picture",
        command: "export",
        title: "Picture",
        summary: "A word's surroundings, every shortest ladder between two words, or the whole list, as a drawing.",
        usual: { ...selection, title: ["Heading", "A space alone leaves out the heading and the caption."] },
        unused: ["plain", "columns", "allow-offensive"],
        example: { ...noSelection, from: "cold", to: "warm" },
        fixed: { format: "svg" },
      },
      {
        id: "explorer",
        command: "export",
        title: "Explorer",
        summary: "A map of the words, to zoom, search and play in. With empty fields, it has the whole list.",
        usual: selection,
        unused: ["plain", "size", "direction", "font", "max-labels"],
        example: { ...noSelection, around: "cold" },
        fixed: { format: "html" },
      },
      {
        command: "export",
        title: "DOT and other files",
        summary: "The graph as DOT for Graphviz to draw, or as data for Gephi, R or Python.",
        usual: { ...selection, format: ["Format", ""], plain: ["Plain DOT"] },
        example: { ...noSelection, from: "cold", to: "warm" },
      },
    ],
  },
  {
    title: "Word measures",
    tasks: [
      {
        command: "norms",
        title: "Norms",
        usual: { words: ["Words or non-words", "Choose other measures under “More options”."] },
        example: { words: "cat house river blick" },
      },
      { command: "words", title: "Every word" },
      {
        command: "edges",
        title: "Minimal pairs",
        summary: "Words that differ in one sound, or in one letter.",
        usual: {
          contrast: ["Two sounds or letters", "Such as k,t or sh,s. Thin has th, and this dh."],
          position: ["Position"],
          sounds: [
            "By sound",
            "American vowels: cat ae, bed eh, sit ih, hot aa, cup ah, see iy, day ey, my ay, go ow, too uw.",
          ],
          "common-builtin": ["Only everyday English"],
        },
        ofList: ["sounds"],
        example: { contrast: "k,t" },
        preset: (_, isBuiltIn) => ({ sounds: isBuiltIn ? "on" : "", "common-builtin": isBuiltIn ? "on" : "" }),
      },
      { command: "contrasts", title: "Contrasts", usual: { weighted: ["Weigh by frequency"] } },
      {
        command: "pseudowords",
        title: "Pseudowords",
        usual: { words: ["Like these words"], count: ["For each word", ""], seed: drawing.seed },
        example: { words: "table garden milk" },
      },
    ],
  },
  {
    title: "Puzzles and lessons",
    tasks: [
      {
        command: "puzzle",
        title: "Puzzles",
        summary: "Puzzles of everyday words. No ladder in the whole list is shorter than the answer.",
        usual: { steps: ["Steps", "Such as 4, or 3-5."], ...drawing },
        // Kept puzzles, and two fixed ends, bring their own steps and number.
        preset: (isGiven) => ({
          format: "html",
          ...(isGiven("keep") || (isGiven("begin") && isGiven("target")) ? {} : { steps: "3-5", count: "6" }),
        }),
      },
      {
        command: "chain",
        title: "Chains for phonics",
        summary: "Chains to dictate in a word-building lesson. Each word changes one letter of the last.",
        usual: {
          taught: ["Taught so far"],
          focus: ["Letters to practise"],
          steps: ["Steps", "A chain has one word more."],
          ...drawing,
        },
        ofList: ["taught"],
        preset: () => ({ count: "3", format: "html" }),
      },
      {
        command: "sheet",
        title: "Your own ladders",
        usual: {
          file: ["A ladder on each line"],
          clues: ["Clues"],
          title: ["Heading", ""],
          "any-words": ["Allow any words"],
        },
        example: { file: "cat cot dot dog\nhen ten tan pan", clues: "" },
      },
      {
        command: "check",
        title: "Check an answer",
        usual: { words: ["The ladder"] },
        example: { words: "cold cord card ward warm" },
      },
      {
        command: "hint",
        title: "Hint",
        usual: { words: ["The ladder so far"], target: ["Target"] },
        example: { words: "cold cord", target: "warm" },
      },
      { command: "connect", title: "Mend a ladder", usual: { begin: ["From"], target: ["To"], extra: ["Candidates"] } },
    ],
  },
];

/** @param {Command[]} commands @returns {Job[]} */
export function jobsFor(commands) {
  const placed = new Set(arranged.flatMap(({ tasks }) => tasks.map(({ command }) => command)));
  const others = commands.filter(({ name }) => !placed.has(name));
  const tasks = others.map(({ name }) => ({ command: name, title: name[0].toUpperCase() + name.slice(1) }));
  return tasks.length > 0 ? [...arranged, { title: "More", tasks }] : arranged;
}
