// Searches among the page's words. As in the program, an unlisted begin word is never a later rung.

/** @typedef {import("./lexicon.js").Lexicon} Lexicon */

/** @param {Lexicon} lexicon @param {number} source @returns {Int32Array} −1 out of reach. */
export function stepsFrom(lexicon, source) {
  const steps = new Int32Array(lexicon.words.length).fill(-1);
  steps[source] = 0;
  const queue = [source];
  for (const id of queue) {
    for (const next of lexicon.neighbors[id]) {
      if (steps[next] >= 0 || !lexicon.isListed(next)) continue;
      steps[next] = steps[id] + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** Every shortest ladder between two words. They are numbered from 0, and the first is the one that a puzzle would show. */
export class Ladders {
  /** @param {Lexicon} lexicon @param {number} begin @param {number} target */
  constructor(lexicon, begin, target) {
    /** @type {number[][]} The words on any, by steps; empty if there is none. */
    this.layers = [];
    /** @type {Map<number, number[]>} For each of those, the words that may follow it. */
    this.next = new Map();
    /** @type {Map<number, number>} */
    this.costs = new Map();
    const toTarget = stepsFrom(lexicon, target);
    const reached = (/** @type {number} */ id) => lexicon.neighbors[id].filter((other) => toTarget[other] >= 0);
    if (!lexicon.isListed(target) || (begin !== target && reached(begin).length === 0)) return;
    let left = begin === target ? 0 : 1 + reached(begin).reduce((least, id) => Math.min(least, toTarget[id]), Infinity);
    for (let layer = [begin]; left >= 0; left--) {
      this.layers.push(layer);
      for (const id of layer)
        this.next.set(
          id,
          reached(id).filter((other) => toTarget[other] === left - 1),
        );
      layer = [...new Set(layer.flatMap((id) => this.after(id)))];
    }
    for (const id of this.layers.flat().reverse()) {
      const [best] = this.after(id).sort(
        (a, b) => this.costFrom(a) - this.costFrom(b) || lexicon.rank[a] - lexicon.rank[b],
      );
      if (best !== undefined) this.costs.set(id, lexicon.penalty(id) + this.costFrom(best));
    }
  }

  /** The penalties of a word and of its best way on. @param {number} id */
  costFrom(id) {
    return this.costs.get(id) ?? 0;
  }

  /** −1 if there is no ladder. */
  get steps() {
    return this.layers.length - 1;
  }

  /** @param {number} id */
  after(id) {
    return this.next.get(id) ?? [];
  }

  /**
   * Those through a word, or all.
   * @param {number} [via]
   * @returns {{ count: bigint, links: [number, number][], at: (number: bigint) => number[] }}
   */
  through(via = -1) {
    const viaLayer = new Set(this.layers.find((layer) => layer.includes(via)));
    /** @type {Map<number, bigint>} */
    const ways = new Map();
    const waysFrom = (/** @type {number} */ id) => ways.get(id) ?? 0n;
    for (const id of this.layers.flat().reverse()) {
      const onward = this.after(id).reduce((sum, next) => sum + waysFrom(next), this.after(id).length === 0 ? 1n : 0n);
      if (id === via || !viaLayer.has(id)) ways.set(id, onward);
    }
    const begin = this.layers[0]?.[0];
    const met = new Set([begin]);
    /** @type {[number, number][]} */
    const links = [];
    for (const id of met) {
      for (const next of this.after(id).filter((other) => waysFrom(other) > 0n)) {
        links.push([id, next]);
        met.add(next);
      }
    }
    const at = (/** @type {bigint} */ number) => {
      const path = [begin];
      for (let step = 0; step < this.steps; step++) {
        for (const next of this.after(path[step])) {
          path[step + 1] = next;
          if (number < waysFrom(next)) break;
          number -= waysFrom(next);
        }
      }
      return path;
    };
    return { count: waysFrom(begin), links, at };
  }
}

/** Fit and familiar words with neighbours, and without lone letters if that leaves any. @param {Lexicon} lexicon */
export function goodStarts(lexicon) {
  const joined = lexicon.data.prominent.filter(
    (id) => lexicon.neighbors[id].length > 0 && lexicon.isListed(id) && lexicon.penalty(id) < lexicon.data.unfitPenalty,
  );
  const wordy = joined.filter((id) => lexicon.letters(id).length > 1);
  return wordy.length > 0 ? wordy : joined;
}

/** Two familiar words a few steps apart, if there are any. @param {Lexicon} lexicon */
export function randomPair(lexicon) {
  const joined = goodStarts(lexicon);
  const common = joined.slice(0, Math.min(1500, Math.max(30, joined.length / 5)));
  const pick = (/** @type {number[]} */ ids) => ids[Math.floor(Math.random() * ids.length)];
  for (let tries = 0; tries < 60 && joined.length > 0; tries++) {
    const pool = tries < 50 ? common : joined;
    const begin = pick(pool);
    const steps = stepsFrom(lexicon, begin);
    const least = tries < 30 ? 4 : tries < 55 ? 2 : 1;
    const targets = pool.filter((id) => steps[id] >= least && steps[id] <= 5);
    if (targets.length === 0) continue;
    const target = pick(targets);
    const most = tries < 55 ? lexicon.data.unfitPenalty : lexicon.data.barredPenalty;
    if (new Ladders(lexicon, begin, target).costFrom(begin) < most) return [begin, target];
  }
  return [];
}
