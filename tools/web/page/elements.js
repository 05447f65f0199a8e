// Builds elements. Users' text only ever becomes text nodes.
export { action, element, part } from "../../../src/export/web/explorer/dom.js";

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "max-steps" as "Max steps". @param {string} name */
export function asLabel(name) {
  return capitalized(name.replace(/[-_]/g, " "));
}

/** @param {number} number */
export function withCommas(number) {
  return number.toLocaleString("en", { maximumFractionDigits: 3 });
}

/** @param {number} number @param {string} noun */
export function counted(number, noun) {
  return `${withCommas(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** Opens every fold around it. @param {Element} hidden */
export function unfold(hidden) {
  for (let fold = hidden.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
