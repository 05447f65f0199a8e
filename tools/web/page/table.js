// A table that sorts. Of a large one, only the rows and columns in sight are elements.
import { action, element, withCommas } from "./elements.js";
import { newWorker } from "./engine.js";

/** @import { Column, Shape } from "./protocol.js" */
/** @import { Tsv } from "./tsv.js" */

/** It outlasts a table that is made anew for a download. @typedef {{ name: string, descends: boolean }} Sorting */

const rowHeight = 32; // As in the style sheet.
const matrixColumnWidth = 96;
const mostWholeRows = 400;
const mostWholeColumns = 60;
const mostPrintedCells = 100_000;
const lettersAcrossPaper = 104; // As the style sheet sets them.
const tallestElement = 8_000_000; // Browsers clip taller ones.

/** @param {string} text @param {Column} column */
function bodyCell(text, column) {
  if (!column.isNumber) return element("td", {}, element("bdi", {}, text));
  const shown = text.includes(".") ? String(Number(Number(text).toPrecision(Math.max(5, text.indexOf("."))))) : text;
  return element("td", { className: "number", ...(shown === text ? {} : { title: text }) }, shown);
}

/** @param {number} from @param {number} to */
function range(from, to) {
  return Array.from({ length: to - from }, (_, at) => from + at);
}

export class TableView {
  #table = element("table", {});
  /** It is as large as all rows would be, so that the scroll bars tell the truth. */
  #extent = element("div", { className: "extent" }, this.#table);
  root = element("div", { className: "table", tabIndex: 0 }, this.#extent);
  /** @type {Uint32Array | undefined} */
  order;
  /** Settles once `order` is that of the last click. @type {Promise<unknown>} */
  sorted = Promise.resolve();
  #sorting;
  #sortedColumn;
  /** @type {Worker | undefined} */
  #sorter;
  #drawnColumns = "";
  #tsv;
  #columns;
  #isLong;
  #isWide;

  /** @param {Tsv} tsv @param {Shape} shape @param {Sorting} sorting */
  constructor(tsv, shape, sorting) {
    this.#sorting = sorting;
    this.#sortedColumn = sorting.name === "" ? -1 : tsv.header.indexOf(sorting.name);
    const known = new Map([...shape.facts, ...shape.columns].map((column) => [column.name, column]));
    this.#tsv = tsv;
    this.#columns = tsv.header.map((name, at) =>
      shape.isMatrix || !known.has(name)
        ? { name, meaning: "", isNumber: shape.isMatrix && at > 0 }
        : /** @type {Column} */ (known.get(name)),
    );
    this.#isWide = tsv.header.length > mostWholeColumns;
    this.#isLong = this.#isWide || tsv.rowCount > mostWholeRows;
    this.root.setAttribute("role", "region");
    this.root.setAttribute("aria-label", "The table");
    this.root.classList.toggle("long", this.#isLong);
    this.root.classList.toggle("wide", this.#isWide);
    this.root.classList.toggle("matrix", shape.isMatrix);
    this.#table.setAttribute("aria-rowcount", String(tsv.rowCount + 1));
    if (this.#isWide) this.#extent.style.width = `${Math.min(tsv.header.length * matrixColumnWidth, tallestElement)}px`;
    if (this.#isLong) {
      this.#extent.style.height = `${Math.min((tsv.rowCount + 1) * rowHeight, tallestElement)}px`;
      this.root.onscroll = () => this.#draw();
      new ResizeObserver(() => requestAnimationFrame(() => this.#draw())).observe(this.root);
    }
    this.#draw();
    if (this.#sortedColumn >= 0) this.#sort();
  }

  /** Every row. Columns that do not fit follow in further tables, each of which repeats the first. */
  forPaper() {
    const { rowCount, header } = this.#tsv;
    if (rowCount * header.length > mostPrintedCells) {
      const limit = withCommas(mostPrintedCells);
      return [element("p", {}, `This table has more than the ${limit} cells that the page prints. Download it.`)];
    }
    const rows = [
      header.map((name, at) => element("th", { className: this.#columns[at].isNumber ? "number" : "" }, name)),
      ...range(0, rowCount).map((place) =>
        this.#tsv.row(this.order?.[place] ?? place).map((cell, at) => bodyCell(cell, this.#columns[at])),
      ),
    ];
    // A longer text wraps.
    const widthOf = (/** @type {number} */ at) =>
      2 + rows.reduce((most, row) => Math.max(most, Math.min(row[at].textContent?.length ?? 0, 30)), 0);
    const widths = range(0, header.length).map(widthOf);
    const blocks = [[0]];
    for (const at of range(1, header.length)) {
      const last = blocks[blocks.length - 1];
      if (last.reduce((sum, column) => sum + widths[column], widths[at]) <= lettersAcrossPaper) last.push(at);
      else blocks.push([0, at]);
    }
    return blocks.map((block) => {
      const table = element("table", {});
      const [head, body] = [table.createTHead(), table.createTBody()];
      for (const row of rows)
        (row === rows[0] ? head : body).append(element("tr", {}, ...block.map((at) => row[at].cloneNode(true))));
      return table;
    });
  }

  #rowsInSight() {
    const { rowCount } = this.#tsv;
    if (!this.#isLong) return range(0, rowCount);
    const { scrollTop, scrollHeight, clientHeight } = this.root;
    const count = Math.min(rowCount, Math.max(1, Math.floor(clientHeight / rowHeight) - 1));
    const first = Math.round(
      Math.min(1, Math.max(0, scrollTop / (scrollHeight - clientHeight) || 0)) * (rowCount - count),
    );
    return range(first, first + count);
  }

  #columnsInSight() {
    const all = this.#columns.length;
    if (!this.#isWide) return range(0, all);
    const { scrollLeft, scrollWidth, clientWidth } = this.root;
    const count = Math.min(all - 1, Math.max(1, Math.floor(clientWidth / matrixColumnWidth) - 1));
    const first = Math.round(
      Math.min(1, Math.max(0, scrollLeft / (scrollWidth - clientWidth) || 0)) * (all - 1 - count),
    );
    return [0, ...range(1 + first, 1 + first + count)];
  }

  #draw() {
    const columns = this.#columnsInSight();
    if (String(columns) !== this.#drawnColumns) {
      this.#drawnColumns = String(columns);
      this.#table.createTHead().replaceChildren(element("tr", {}, ...columns.map((at) => this.#heading(at))));
    }
    const rows = this.#rowsInSight().map((place) => {
      const cells = this.#tsv.row(this.order?.[place] ?? place);
      const row = element("tr", {}, ...columns.map((at) => bodyCell(cells[at], this.#columns[at])));
      row.setAttribute("aria-rowindex", String(place + 2));
      return row;
    });
    (this.#table.tBodies[0] ?? this.#table.createTBody()).replaceChildren(...rows);
    // Columns only ever grow, so that they do not jump about while the rows pass.
    if (this.#isLong && !this.#isWide && this.root.clientWidth > 0) {
      const headings = [...this.#table.querySelectorAll("th")].slice(0, -1);
      const widths = headings.map((heading) => heading.getBoundingClientRect().width);
      headings.forEach((heading, at) => (heading.style.minWidth = `${widths[at]}px`));
    }
  }

  /** @param {number} column */
  #heading(column) {
    const { name, meaning, isNumber } = this.#columns[column];
    const button = action(name, () => this.#sortBy(column, heading), { title: meaning || name, dir: "auto" });
    const heading = element("th", { scope: "col", className: isNumber ? "number" : "" }, button);
    if (column === this.#sortedColumn) this.#markSorted(heading);
    return heading;
  }

  /** @param {HTMLElement} heading */
  #markSorted(heading) {
    this.#table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    if (this.#sortedColumn >= 0) heading.setAttribute("aria-sort", this.#sorting.descends ? "descending" : "ascending");
  }

  /** @param {number} column @param {HTMLElement} heading */
  #sortBy(column, heading) {
    // A third click gives the first order back.
    const isSame = column === this.#sortedColumn;
    this.#sortedColumn = isSame && this.#sorting.descends ? -1 : column;
    this.#sorting.descends = isSame && !this.#sorting.descends;
    this.#sorting.name = this.#columns[this.#sortedColumn]?.name ?? "";
    this.#markSorted(heading);
    this.#sort();
  }

  #sort() {
    const column = this.#sortedColumn;
    this.root.setAttribute("aria-busy", "true");
    this.#sorter?.terminate();
    const sorter = (this.#sorter = newWorker());
    this.sorted = new Promise((resolve) => (sorter.onmessage = resolve)).then(({ data }) => {
      sorter.terminate();
      if (sorter !== this.#sorter) return;
      this.order = data;
      this.root.scrollTop = 0;
      this.#draw();
      this.root.removeAttribute("aria-busy");
    });
    const { descends } = this.#sorting;
    sorter.postMessage({ bytes: this.#tsv.bytes, column, isNumber: this.#columns[column]?.isNumber, descends });
  }
}
