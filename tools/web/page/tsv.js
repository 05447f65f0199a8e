const newline = 10;
const tab = 9;
const quote = 34;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A table that stays in its bytes, since a million rows of strings would fill the memory. */
export class Tsv {
  /** Where each line starts, and where the last one ends. @type {number[]} */
  #starts = [0];

  /** @param {Uint8Array} bytes With a header. */
  constructor(bytes) {
    this.bytes = bytes;
    for (let end = bytes.indexOf(newline); end >= 0; end = bytes.indexOf(newline, end + 1)) this.#starts.push(end + 1);
    this.rowCount = this.#starts.length - 2;
    this.header = this.row(-1);
  }

  /** @param {number} index */
  row(index) {
    return decoder.decode(this.#line(index)).split("\t");
  }

  /** @param {number} index @param {number} column */
  cell(index, column) {
    const line = this.#line(index);
    let start = 0;
    for (let passed = 0; passed < column; ++passed) start = line.indexOf(tab, start) + 1;
    const end = line.indexOf(tab, start);
    return decoder.decode(line.subarray(start, end < 0 ? line.length : end));
  }

  /** @param {number} index */
  #line(index) {
    return this.bytes.subarray(this.#starts[index + 1], this.#starts[index + 2] - 1);
  }
}

/** A CSV file with its last rows in this order. @param {Uint8Array} csv @param {Uint32Array} order */
export function reordered(csv, order) {
  const starts = [3]; // After the byte-order mark.
  for (let at = 0, isQuoted = false; at < csv.length; ++at) {
    if (csv[at] === quote) isQuoted = !isQuoted;
    else if (csv[at] === newline && !isQuoted) starts.push(at + 1);
  }
  const first = starts.length - 1 - order.length;
  const sorted = new Uint8Array(csv);
  let end = starts[first];
  for (const row of order) {
    const line = csv.subarray(starts[first + row], starts[first + row + 1]);
    sorted.set(line, end);
    end += line.length;
  }
  return sorted;
}
