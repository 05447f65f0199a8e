/** @import { Tsv } from "./tsv.js" */

/** @param {string[]} cells @returns {(cell: string) => number} Its place in the reader's alphabetical order. */
function alphabeticalPlaces(cells) {
  const sorted = [...new Set(cells)].sort(new Intl.Collator().compare);
  const places = new Map(sorted.map((cell, place) => [cell, place]));
  return (cell) => places.get(cell) ?? 0;
}

/**
 * The rows' indexes. Equal cells keep their order, and empty ones come last. Column -1 sorts nothing.
 * @param {Tsv} table @param {number} column @param {boolean} isNumber @param {boolean} descends
 */
export function sortedRows(table, column, isNumber, descends) {
  const cells = Array.from({ length: table.rowCount }, (_, row) => (column < 0 ? "" : table.cell(row, column)));
  const keyOf = isNumber ? Number : alphabeticalPlaces(cells);
  const keys = Float64Array.from(cells, (cell) => (cell === "" ? Infinity : keyOf(cell) * (descends ? -1 : 1)));
  return Uint32Array.from(cells.keys()).sort((first, second) => keys[first] - keys[second] || first - second);
}
