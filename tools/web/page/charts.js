// Bar charts of the results that have a shape worth seeing.
import { element, withCommas } from "./elements.js";

/** @import { Shape } from "./protocol.js" */
/** @import { Tsv } from "./tsv.js" */

/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {string} axis What the bars' labels are.
 * @property {{ label: string, parts: number[] }[]} bars
 * @property {string[]} [legend] For the parts of a bar, from the bottom.
 */

const mostBars = 80;

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** @param {Tsv} table @returns {Record<string, string>[]} */
function rowsOf(table, count = table.rowCount) {
  const cellsOf = (/** @type {number} */ row) => table.row(row).map((cell, at) => [table.header[at], cell]);
  return Array.from({ length: Math.min(table.rowCount, count) }, (_, row) => Object.fromEntries(cellsOf(row)));
}

/**
 * Puts numbered bars on an axis that skips no number and reaches the last, with a range in each bar if need be.
 * @param {Chart["bars"]} bars @param {boolean} [doubles] Whether each range is as wide as all before it.
 */
function onScale(bars, doubles = false) {
  const [first, last] = [Number(bars[0]?.label), Number(bars.at(-1)?.label)];
  const width = Math.ceil((last - first + 1) / mostBars);
  const ranges = [];
  for (let from = doubles ? 1 : first, to; from <= last; from = to + 1) {
    to = doubles ? Math.max(1, 2 * (from - 1)) : Math.min(from + width - 1, last);
    const [least, most] = [from, to];
    const inside = bars.filter(({ label }) => Number(label) >= least && Number(label) <= most);
    const parts = bars[0].parts.map((_, kind) => sum(inside.map((bar) => bar.parts[kind])));
    ranges.push({ label: from === to ? `${from}` : `${from}–${to}`, parts });
  }
  return ranges;
}

/** @type {Record<string, (table: Tsv, shape: Shape) => Chart[]>} */
const chartsOf = {
  stats(table, shape) {
    const bars = rowsOf(table).map((row) => {
      const [words, isolated] = [Number(row.words), Number(row.isolated)];
      const largest = isolated === words ? 0 : Number(row.largest_component);
      return { label: row.length, parts: [largest, words - largest - isolated, isolated] };
    });
    const counts = /** @type {number[]} */ (shape.facts.find(({ name }) => name === "eccentricities")?.value);
    const legend = ["in its largest component", "in others", "isolated"];
    const lengths = { title: "Words of each length", axis: "length", legend };
    return [
      ...(bars[0].label === "" ? [] : [{ ...lengths, bars: onScale(bars) }]),
      {
        title: "Words by how far they reach",
        axis: "steps to the farthest word",
        bars: onScale(counts.map((count, steps) => ({ label: `${steps}`, parts: [count] })).slice(1)),
      },
    ];
  },
  histogram(table) {
    const [axis, things] = table.header;
    const bars = rowsOf(table).map((row) => ({ label: row[axis], parts: [Number(row[things])] }));
    const title = `The number of ${things} by ${axis}`;
    if (axis === "size") return [{ title, axis: "size, in ranges that double", bars: onScale(bars, true) }];
    return [{ title, axis, bars: axis === "letter" ? bars : onScale(bars) }];
  },
  components(table) {
    const bars = rowsOf(table, 30).map((row) => ({ label: row.component, parts: [Number(row.size)] }));
    return [{ title: "Words in the largest components", axis: "component", bars }];
  },
};

/** A round number, with a round half, that is not below it. @param {number} number */
function roundedUp(number) {
  const unit = 10 ** Math.floor(Math.log10(number));
  const factors = unit < 10 ? [2, 4, 6, 8, 10] : [1, 1.2, 1.6, 2, 3, 4, 5, 6, 8, 10];
  return unit * (factors.find((factor) => factor * unit >= number) ?? 10);
}

/** @param {Chart} chart */
function drawn({ title, axis, bars: all, legend = [] }) {
  const bars = all.slice(0, mostBars);
  const top = roundedUp(Math.max(1, ...bars.map(({ parts }) => sum(parts))));
  const widestLabel = Math.max(...bars.map(({ label }) => label.length));
  const labelEvery = axis === "letter" ? 1 : Math.ceil((bars.length * (widestLabel + 1)) / 36);
  const columns = bars.map(({ label, parts }, at) => {
    const detail = legend.map((name, kind) => `\n${withCommas(parts[kind] ?? 0)} ${name}`).join("");
    const bar = element("div", { className: "bar", title: `${axis} ${label}: ${withCommas(sum(parts))}${detail}` });
    parts.forEach((size, kind) => {
      if (size > 0) bar.appendChild(element("i", { className: `kind${kind}` })).style.height = `${(100 * size) / top}%`;
    });
    if ((bars.length - 1 - at) % labelEvery === 0) bar.append(element("span", {}, label));
    return bar;
  });
  const compact = new Intl.NumberFormat("en", { notation: "compact" });
  const scale = [top, top / 2, 0].map((tick) => element("span", {}, compact.format(tick)));
  const plot = element(
    "div",
    { className: "plot" },
    element("div", { className: "scale" }, ...scale),
    element("div", { className: "bars" }, ...columns),
  );
  plot.setAttribute("role", "img");
  plot.setAttribute("aria-label", bars.map(({ label, parts }) => `${axis} ${label}: ${sum(parts)}`).join("; "));
  const keys = legend.map((name, kind) => element("span", {}, element("i", { className: `kind${kind}` }), name));
  return element(
    "figure",
    {},
    element("figcaption", {}, title),
    plot,
    element("p", { className: "axis" }, all.length > bars.length ? `${axis} (the first ${mostBars})` : axis),
    element("p", { className: "legend" }, ...keys),
  );
}

/** @param {string} command @param {Tsv} table @param {Shape} shape */
export function charts(command, table, shape) {
  const all = table.rowCount > 0 ? (chartsOf[command]?.(table, shape) ?? []) : [];
  return element("div", { className: "charts" }, ...all.filter(({ bars }) => bars.length > 0).map(drawn));
}
