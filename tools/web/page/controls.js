// The element for each kind of option. Whatever the kind, its value is a text.
import { element } from "./elements.js";

/** @import { Option } from "./protocol.js" */

/**
 * @typedef {object} Control
 * @property {HTMLElement} input
 * @property {() => string} read
 * @property {(text: string) => void} fill
 * @property {(text: string) => void} [hint] Only one that is typed in can show a text that is not its value.
 */

/** @param {HTMLInputElement | HTMLTextAreaElement} input @returns {Control} */
function typedIn(input) {
  // Phones would otherwise correct the words.
  const literally = { autocapitalize: "none", autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  for (const [name, value] of Object.entries({ ...literally, dir: "auto" })) input.setAttribute(name, value);
  return {
    input,
    read: () => input.value,
    fill: (text) => void (input.value === text || (input.value = text)),
    hint: (text) => (input.placeholder = text),
  };
}

/** @param {Option} option @param {Map<string, string>} captions @returns {Control} */
function menu({ choices, initial }, captions) {
  const values = [...(initial === "" ? [""] : []), ...(choices.length > 0 ? choices : captions.keys())];
  const items = values.map((value) => element("option", { value }, captions.get(value) ?? (value || "any")));
  const input = element("select", {}, ...items);
  return { input, read: () => input.value, fill: (text) => (input.value = text) };
}

/** @returns {Control} */
function tick() {
  const input = element("input", { type: "checkbox" });
  return { input, read: () => (input.checked ? "on" : ""), fill: (text) => (input.checked = text !== "") };
}

/** What is ticked anew comes last, so that no column moves. @param {Option} option @returns {Control} */
function ticks({ choices }) {
  const boxes = choices.map((value) => element("input", { type: "checkbox", value }));
  const input = element("div", { className: "choices" }, ...boxes.map((box) => element("label", {}, box, box.value)));
  input.setAttribute("role", "group");
  let filled = [""];
  return {
    input,
    read() {
      const ticked = boxes.flatMap((box) => (box.checked ? [box.value] : []));
      return [...new Set([...filled, ...ticked])].filter((value) => ticked.includes(value)).join();
    },
    fill(text) {
      filled = text.split(",");
      for (const box of boxes) box.checked = filled.includes(box.value);
    },
  };
}

/** @param {Option} option @param {Map<string, string>} [captions] With these, it is a menu. */
export function controlFor(option, captions) {
  if (option.kind === "choice" || captions) return menu(option, captions ?? new Map());
  if (option.kind === "flag") return tick();
  if (option.kind === "choices") return ticks(option);
  if (option.kind === "files") return typedIn(element("textarea", { rows: option.isOfWords ? 2 : 3 }));
  return typedIn(element("input", { inputMode: option.kind === "whole" ? "numeric" : "text" }));
}
