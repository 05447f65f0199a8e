// Searches among the page's words. As in the program, an unlisted begin word is never a later rung.

/** @typedef {import("./lexicon.js").Lexicon} Lexicon */

/**
 * @typedef {object} Ladders
 * @property {number[][]} layers The words on a shortest ladder, by steps; empty if there is none.
 * @property {[number, number][]} links
 * @property {bigint} count
 */

/** @param {Lexicon} lexicon @param {number} source @returns {Int32Array} −1 out of reach. */
export function stepsFrom(lexicon, source) {
  const steps = new Int32Array(lexicon.words.length).fill(-1);
  steps[source] = 0;
  const queue = [source];
  for (const id of queue) {
    for (const next of lexicon.neighbors[id]) {
      if (steps[next] >= 0 || next === lexicon.data.unlisted) continue;
      steps[next] = steps[id] + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** @param {Lexicon} lexicon @param {number} begin @param {number} target @returns {Ladders} */
export function shortestLadders(lexicon, begin, target) {
  const steps = stepsFrom(lexicon, begin);
  if (steps[target] < 0 || target === lexicon.data.unlisted) return { layers: [], links: [], count: 0n };
  const layers = [[target]];
  /** @type {[number, number][]} */
  const links = [];
  let ways = new Map([[target, 1n]]);
  for (let step = steps[target]; step > 0; step--) {
    /** @type {Map<number, bigint>} */
    const earlier = new Map();
    for (const [id, count] of ways) {
      for (const before of lexicon.neighbors[id].filter((other) => steps[other] === step - 1)) {
        earlier.set(before, (earlier.get(before) ?? 0n) + count);
        links.push([before, id]);
      }
    }
    ways = earlier;
    layers.push([...ways.keys()].sort((a, b) => a - b));
  }
  return { layers: layers.reverse(), links, count: ways.get(begin) ?? 0n };
}

/** The words that come before each one. @param {Ladders} ladders */
export function predecessors(ladders) {
  /** @type {Map<number, number[]>} */
  const before = new Map(ladders.layers.flat().map((id) => [id, []]));
  for (const [from, to] of ladders.links) before.get(to)?.push(from);
  return before;
}

/** Two common words a few steps apart, if there are any. @param {Lexicon} lexicon */
export function randomPair(lexicon) {
  const joined = lexicon.data.prominent.filter(
    (id) => lexicon.neighbors[id].length > 0 && id !== lexicon.data.unlisted,
  );
  const common = joined.slice(0, Math.min(1500, Math.max(30, joined.length / 5)));
  const pick = (/** @type {number[]} */ ids) => ids[Math.floor(Math.random() * ids.length)];
  for (let tries = 0; tries < 60 && joined.length > 0; tries++) {
    const pool = tries < 50 ? common : joined;
    const begin = pick(pool);
    const steps = stepsFrom(lexicon, begin);
    const least = tries < 30 ? 4 : tries < 55 ? 2 : 1;
    const targets = pool.filter((id) => steps[id] >= least && steps[id] <= 5);
    if (targets.length > 0) return [begin, pick(targets)];
  }
  return [];
}
