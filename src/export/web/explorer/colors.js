// Colours the words by a measure.
import { element } from "./elements.js";

/**
 * @typedef {object} Coloring
 * @property {Uint8Array} shades For each word, its place among `colors`; 0 is for none.
 * @property {string[]} colors
 * @property {[number, string][]} legend Shades and their names.
 */

/** @param {(number | null)[]} values @returns {Coloring} */
function byGroup(values) {
  // Okabe and Ito's colours and some of Tol's, which colour-blind readers tell apart.
  const colors = [
    "#56b4e9",
    "#e69f00",
    "#009e73",
    "#cc79a7",
    "#0f7fc4",
    "#d55e00",
    "#d4c51c",
    "#7d6bd0",
    "#44aa99",
    "#b8467b",
    "#999933",
    "#ee8866",
  ];
  /** @type {Map<number | null, number>} */
  const sizes = new Map();
  for (const value of values) sizes.set(value, (sizes.get(value) ?? 0) + 1);
  const least = Math.min(8, values.length / 50);
  const groups = [...sizes]
    .filter(([, size]) => size >= least)
    .sort((a, b) => b[1] - a[1])
    .map(([group]) => group);
  const shadeOf = new Map(groups.map((group, at) => [group, 1 + (at % colors.length)]));
  /** @type {[number, string][]} */
  const legend = groups.slice(0, colors.length).map((group, at) => [at + 1, String(group)]);
  if (groups.length > colors.length) legend.push([-1, "then again"]);
  if (groups.length < sizes.size) legend.push([0, "small"]);
  return { shades: Uint8Array.from(values, (value) => shadeOf.get(value) ?? 0), colors: ["", ...colors], legend };
}

/** @param {number} amount */
export function rounded(amount) {
  return amount.toLocaleString(
    "en",
    Math.abs(amount) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

/**
 * Shades hold equally many words unless the values are few, since most measures have a long tail.
 * @param {(number | null)[]} values @param {boolean} dark
 * @returns {Coloring}
 */
function byAmount(values, dark) {
  const most = 10;
  const sorted = Float64Array.from(values.filter((value) => value !== null)).sort();
  const distinct = [...new Set(sorted)];
  const above = sorted.subarray(sorted.lastIndexOf(sorted[0]) + 1);
  const bounds =
    distinct.length <= most + 2
      ? distinct
      : [
          ...new Set([
            sorted[0],
            ...d3.range(1, most).map((at) => above[Math.ceil((above.length * at) / (most - 1)) - 1]),
          ]),
        ];
  // Great amounts stand out most from the background, and the end of the scale that it would swallow is left out.
  const scale = d3
    .scaleLinear()
    .domain([0, Math.max(1, bounds.length - 1)])
    .range(dark ? [0.25, 1] : [0.94, 0]);
  /** @type {[number, string][]} */
  const legend = bounds.map((bound, at) => [at + 1, (bounds === distinct || at === 0 ? "" : "≤") + rounded(bound)]);
  if (sorted.length < values.length) legend.push([0, "none"]);
  return {
    shades: Uint8Array.from(values, (value) => (value === null ? 0 : 1 + d3.bisectLeft(bounds, value))),
    colors: ["", ...bounds.map((_, at) => d3.interpolateViridis(scale(at) ?? 0))],
    legend,
  };
}

/** @param {import("./lexicon.js").Lexicon} lexicon @param {string} name @param {boolean} dark @returns {Coloring} */
export function coloringBy(lexicon, name, dark) {
  const measure = lexicon.measure(name);
  if (!measure?.numeric) return { shades: new Uint8Array(lexicon.words.length), colors: [""], legend: [] };
  const values = /** @type {(number | null)[]} */ (measure.values);
  return name === "component" || name === "community" ? byGroup(values) : byAmount(values, dark);
}

/** @param {Coloring} coloring */
export function legendOf(coloring) {
  return coloring.legend.map(([shade, name]) => {
    const key = element("span", {}, name);
    key.style.borderColor = shade < 0 ? "transparent" : coloring.colors[shade] || "var(--plain)";
    return key;
  });
}
