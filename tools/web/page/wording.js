// What the page calls the options, where the program's name or help would not do for people with no terminal.
import { asLabel } from "./elements.js";

/** @import { Option } from "./protocol.js" */

/** @typedef {[label: string, help?: string, menu?: Map<string, string>]} Wording */

const ordinals = new Map([
  ["first", "first"],
  ["last", "last"],
]);
for (let place = 2; place <= 20; ++place) ordinals.set(`${place}`, `place ${place}`);

/** @type {Record<string, Wording>} */
const everywhere = {
  alphabet: ["Only these letters", "Such as s,a,t,p,i,n."],
  "allow-offensive": ["Allow offensive words", "Grim ones too, such as “kill”."],
  begin: ["Begin word"],
  clues: ["Clues", "Lines such as “cot: a small bed”, or a table."],
  common: ["Only these words", "Show no others."],
  "common-builtin": ["Only everyday English", "Show no rarer words."],
  "common-top": ["Only the commonest", "How many words to draw from."],
  count: ["How many", ""],
  ends: ["Words for the ends"],
  exclude: ["Leave out these words", ""],
  focus: ["Letters to practise", "Such as sh,ch. Three words of each chain hold one."],
  hide: ["Words to hide", "This task never shows them, though they stay in the list."],
  keep: ["Puzzles to keep"],
  labels: ["Labels", "Your own words for Name, steps and Answers, such as Nombre,pasos,Soluciones."],
  language: ["Language", "Such as tr, de or he, for its rules of case and accents."],
  length: ["Word length", "Such as 4, or 3-6."],
  "not-in": ["Rule out"],
  only: ["Keep only these words"],
  position: ["Position", "", ordinals],
  seed: ["Draw number", "Another number gives others."],
  start: ["First day"],
  target: ["Target word"],
  "target-column": ["Column of words", "Its heading or number, if words come in a table."],
  taught: ["Taught so far", "English letters and groups, such as s,a,t,p,ck,sh."],
  title: ["Heading"],
  top: ["Commonest words", "Keep only so many, before the other filters."],
};

/** @param {string} name @param {Record<string, Wording>} [own] */
export function labelOf(name, own = {}) {
  return (own[name] ?? everywhere[name])?.[0] ?? asLabel(name);
}

/** The program's help names options as a terminal takes them. @param {string} help @param {Record<string, Wording>} [own] */
export function withLabels(help, own) {
  return help.replace(/--([a-z][a-z-]*)/g, (_, name) => `“${labelOf(name, own)}”`);
}

/** @param {Option} option @param {Record<string, Wording>} own Of one form. @returns {Wording} */
export function wordingOf({ name, help }, own) {
  const [, usualHelp, usualMenu] = everywhere[name] ?? [];
  return [labelOf(name, own), own[name]?.[1] ?? usualHelp ?? withLabels(help, own), own[name]?.[2] ?? usualMenu];
}
