// Draws the words, their edges and as many labels as have room.
import { LabelRoom } from "./label_room.js";

/**
 * What a view lights up on the map.
 * @typedef {object} Highlight
 * @property {number[]} ends
 * @property {number[]} words
 * @property {[number, number][]} links
 */

/** @typedef {import("./label_room.js").Label} Label */

export class Painter {
  /** @param {HTMLCanvasElement} canvas @param {import("./lexicon.js").Lexicon} lexicon */
  constructor(canvas, lexicon) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.lexicon = lexicon;
    this.x = new Float32Array(lexicon.words.length);
    this.y = new Float32Array(lexicon.words.length);
    /** @type {Label[]} Where they were last drawn. */
    this.labels = [];
    /** @type {number[]} The words on the screen, most prominent first. */
    this.visible = [];
    /** @type {Map<string, number>} */
    this.widths = new Map();
  }

  /** @param {string} name */
  theme(name) {
    return getComputedStyle(this.canvas).getPropertyValue(`--${name}`);
  }

  /** @param {d3.ZoomTransform} view @param {import("./colors.js").Coloring} coloring @param {Highlight} [lit] */
  paint(view, coloring, lit) {
    const { pen, canvas, lexicon, x, y } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    pen.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
    pen.fillStyle = this.theme("sea");
    pen.fillRect(0, 0, width, height);
    this.visible = lexicon.data.prominent.filter((id) => {
      x[id] = view.applyX(lexicon.data.x[id]);
      y[id] = view.applyY(lexicon.data.y[id]);
      return x[id] > -20 && y[id] > -20 && x[id] < width + 20 && y[id] < height + 20;
    });
    const gap = 20 * view.k;
    const radius = Math.min(7, Math.max(0.6, 0.56 * gap ** 0.75));
    const colors = coloring.colors.map((color) => color || this.theme("plain"));
    this.paintEdges(gap, lit ? 0.35 : 1, coloring.shades, colors);
    pen.globalAlpha = lit ? 0.4 : 1;
    this.paintDots(this.visible, radius, coloring.shades, colors);
    pen.globalAlpha = 1;
    if (lit) {
      this.paintLines(lit.links, this.theme("accent"), lit.links.length > 60 ? 1 : 2);
      this.paintDots(lit.words, Math.max(radius, 3.5) + 1, coloring.shades, colors);
    }
    this.paintLabels(radius, lit);
  }

  /** @param {[number, number][]} links @param {string} color @param {number} width */
  paintLines(links, color, width) {
    const { pen, x, y } = this;
    Object.assign(pen, { strokeStyle: color, lineWidth: width });
    // Short paths are drawn far faster than one long one.
    for (let first = 0; first < links.length; first += 64) {
      pen.beginPath();
      for (const [from, to] of links.slice(first, first + 64)) {
        pen.moveTo(x[from], y[from]);
        pen.lineTo(x[to], y[to]);
      }
      pen.stroke();
    }
  }

  /**
   * Short edges show the families of words, so they take their colour, and long ones stay faint. Among too many,
   * only the most prominent words' edges are drawn.
   * @param {number} gap @param {number} strength @param {Uint8Array} shades @param {string[]} colors
   */
  paintEdges(gap, strength, shades, colors) {
    const { x, y } = this;
    const done = new Uint8Array(x.length);
    /** @type {[number, number][][]} The last are the long ones. */
    const groups = [...colors, ""].map(() => []);
    const inks = [1, 1];
    let count = 0;
    for (const id of this.visible) {
      done[id] = 1;
      for (const other of this.lexicon.neighbors[id]) {
        if (done[other]) continue;
        const length = Math.abs(x[id] - x[other]) + Math.abs(y[id] - y[other]);
        const isLong = length > 10 * gap;
        groups[isLong ? colors.length : shades[id]].push([id, other]);
        inks[Number(isLong)] += Math.min(length, 1000);
        count++;
      }
      if (count > 24000) break;
    }
    const area = Math.min(this.canvas.clientWidth * this.canvas.clientHeight, this.visible.length * gap * gap * 3);
    groups.forEach((links, shade) => {
      const isLong = shade === colors.length;
      const alpha = ((isLong ? 0.07 : 0.16) * area) / inks[Number(isLong)];
      this.pen.globalAlpha = strength * Math.min(isLong ? 0.45 : 0.8, Math.max(0.02, alpha));
      this.paintLines(links, isLong ? this.theme("edge") : colors[shade], 1 / devicePixelRatio);
    });
  }

  /** @param {number[]} ids @param {number} radius @param {Uint8Array} shades @param {string[]} colors */
  paintDots(ids, radius, shades, colors) {
    const { pen, x, y } = this;
    /** @type {number[][]} */
    const byShade = colors.map(() => []);
    for (const id of ids) byShade[shades[id]].push(id);
    byShade.forEach((own, shade) => {
      pen.fillStyle = colors[shade];
      for (const id of own) {
        if (radius < 1.5) {
          pen.fillRect(x[id] - radius, y[id] - radius, 2 * radius, 2 * radius);
        } else {
          pen.beginPath();
          pen.arc(x[id], y[id], radius, 0, 2 * Math.PI);
          pen.fill();
        }
      }
    });
  }

  /** @param {number} radius @param {Highlight} [lit] */
  paintLabels(radius, lit) {
    const room = new LabelRoom(this.canvas.clientWidth, this.canvas.clientHeight);
    const [ink, soft, sea, paper, accent, onAccent] = ["ink", "soft", "sea", "paper", "accent", "on-accent"].map(
      (name) => this.theme(name),
    );
    for (const control of document.querySelectorAll("#zoom, #key")) {
      const {
        offsetLeft: left,
        offsetTop: top,
        offsetWidth: width,
        offsetHeight: height,
      } = /** @type {HTMLElement} */ (control);
      room.take({ id: -1, left, top, width, height }, 2);
    }
    this.labels = [];
    const seen = new Set();
    /** @param {number[]} ids @param {LabelStyle} style */
    const add = (ids, style) => {
      this.pen.font = `${style.weight} ${style.size}px system-ui, sans-serif`;
      for (const id of ids) {
        if (!seen.has(id) && seen.add(id) && room.mayHold(this.x[id], this.y[id]))
          this.paintLabel(id, radius, room, style);
      }
    };
    add(lit?.ends ?? [], { size: 17, weight: 700, margin: 0, color: onAccent, ground: accent, boxed: true });
    add(lit?.words ?? [], { size: 15, weight: 600, margin: 0, color: ink, ground: paper, boxed: true });
    // From afar, labels keep their distance so that the map shows between them.
    const margin = Math.min(16, Math.max(lit ? 8 : 0, this.visible.length / 250));
    add(this.visible.slice(0, 6000), {
      size: 13,
      weight: 500,
      margin,
      color: lit ? soft : ink,
      ground: sea,
      boxed: false,
    });
  }

  /** @param {number} id @param {number} radius @param {LabelRoom} room @param {LabelStyle} style */
  paintLabel(id, radius, room, style) {
    const { pen } = this;
    const word = this.lexicon.words[id];
    const key = `${style.size} ${word}`;
    if (!this.widths.has(key)) this.widths.set(key, pen.measureText(word).width);
    const [width, height] = [(this.widths.get(key) ?? 0) + (style.boxed ? 12 : 2), style.size + (style.boxed ? 7 : 2)];
    const [x, y, away] = [this.x[id], this.y[id], style.boxed ? Math.max(radius, 3.5) + 3 : radius + 1];
    const label = [
      [x - width / 2, y - away - height],
      [x - width / 2, y + away],
      [x + away, y - height / 2],
      [x - away - width, y - height / 2],
    ]
      // A lit word's label goes further off rather than missing.
      .flatMap(([left, top]) =>
        [0, 1, 2].map((reach) => [
          left + reach * 0.6 * (left + width / 2 - x),
          top + reach * 1.2 * (top + height / 2 - y),
          reach,
        ]),
      )
      .sort((a, b) => a[2] - b[2])
      .slice(0, style.boxed ? 12 : style.margin > 4 ? 1 : 4)
      .map(([left, top]) => ({ id, left, top, width, height }))
      .find((place) => room.take(place, style.margin));
    if (!label) return;
    this.labels.push(label);
    if (style.boxed) {
      Object.assign(pen, { strokeStyle: this.theme("soft"), lineWidth: 1 });
      pen.beginPath();
      pen.moveTo(x, y);
      pen.lineTo(
        Math.min(Math.max(x, label.left), label.left + width),
        Math.min(Math.max(y, label.top), label.top + height),
      );
      pen.stroke();
    }
    const middle = /** @type {const} */ ([label.left + width / 2, label.top + height / 2 + 1]);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    if (style.boxed) {
      Object.assign(pen, { fillStyle: style.ground, strokeStyle: this.theme("accent"), lineWidth: 1 });
      pen.beginPath();
      pen.roundRect(label.left, label.top, width, height, 6);
      pen.fill();
      pen.stroke();
    } else {
      Object.assign(pen, { strokeStyle: style.ground, lineWidth: 3.5 });
      pen.strokeText(word, ...middle);
    }
    pen.fillStyle = style.color;
    pen.fillText(word, ...middle);
  }

  /** The word whose label or dot is at a point of the canvas. @param {number} x @param {number} y */
  wordAt(x, y) {
    const label = this.labels.find(
      ({ left, top, width, height }) => x >= left && y >= top && x <= left + width && y <= top + height,
    );
    const distance = (/** @type {number} */ id) => Math.hypot(this.x[id] - x, this.y[id] - y);
    return label?.id ?? this.visible.filter((id) => distance(id) < 14).sort((a, b) => distance(a) - distance(b))[0];
  }
}

/** @typedef {{ size: number, weight: number, margin: number, color: string, ground: string, boxed: boolean }} LabelStyle */
