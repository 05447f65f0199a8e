// Keeps labels from covering each other.

/** @typedef {{ id: number, left: number, top: number, width: number, height: number }} Label */

/** The parts of the canvas that labels have taken, in cells of four pixels. */
export class LabelRoom {
  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.columns = (width >> 2) + 1;
    this.cells = new Uint8Array(this.columns * ((height >> 2) + 1));
  }

  /** @param {number} x @param {number} y */
  mayHold(x, y) {
    return x >= 0 && y >= 0 && x <= this.width && y <= this.height;
  }

  /** Takes the place if it is free, and `margin` around it too. @param {Label} place @param {number} margin */
  take({ left, top, width, height }, margin) {
    if (!this.mayHold(left, top) || !this.mayHold(left + width, top + height)) return false;
    const rows = (/** @type {number} */ wider) =>
      d3
        .range(Math.max(0, top - wider) >> 2, (Math.min(this.height, top + height + wider) >> 2) + 1)
        .map((row) =>
          this.cells.subarray(
            row * this.columns + (Math.max(0, left - wider) >> 2),
            row * this.columns + (Math.min(this.width, left + width + wider) >> 2) + 1,
          ),
        );
    if (
      this.cells[((top + height / 2) >> 2) * this.columns + ((left + width / 2) >> 2)] ||
      rows(0).some((row) => row.includes(1))
    )
      return false;
    for (const row of rows(margin)) row.fill(1);
    return true;
  }
}
