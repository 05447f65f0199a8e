// The words and edges that the page holds, and how typed text finds a word.

/**
 * @typedef {object} Measure
 * @property {string} name
 * @property {string} caption
 * @property {boolean} numeric
 * @property {(number | string | string[] | boolean | null)[]} values
 */

/**
 * A word is its place in `words`, which are alphabetical.
 * @typedef {object} PageData
 * @property {string} title
 * @property {string} facts
 * @property {string} rules What a step may do.
 * @property {boolean} changesLength
 * @property {[string, string][]} advice For each move, a hint's words, and those where the next word is longer.
 * @property {boolean} sounds
 * @property {boolean} jamo
 * @property {boolean} dotless Whether I is the capital of ı.
 * @property {boolean} ignoresAccents
 * @property {number | null} unlisted A begin word that is not listed.
 * @property {string} color The measure to start with.
 * @property {number[]} asked The word, or the two ends, that the export was about.
 * @property {string[]} words
 * @property {[number, string[]][]} letters Where they are not the word's code points.
 * @property {string[][]} names With sounds, all those of each word's pronunciation.
 * @property {number[]} x In twentieths of the usual gap between words.
 * @property {number[]} y
 * @property {number[][]} later How far after each word its later neighbours come.
 * @property {string[]} [laterMoves] With several moves, a digit for each of those edges: its place in `advice`.
 * @property {number[]} prominent The words in the order in which they get labels.
 * @property {Measure[]} measures
 */

export class Lexicon {
  /** @param {PageData} data */
  constructor(data) {
    this.data = data;
    this.words = data.words;
    this.unit = data.sounds ? "sound" : "letter";
    /** @type {number[][]} Alphabetically. */
    this.neighbors = data.words.map(() => []);
    data.later.forEach((gaps, id) => {
      for (const gap of gaps) {
        this.neighbors[id].push(id + gap);
        this.neighbors[id + gap].push(id);
      }
    });
    this.rank = new Uint32Array(this.words.length);
    data.prominent.forEach((id, place) => (this.rank[id] = place));
    this.specialLetters = new Map(data.letters);
    /** @type {Map<string, number>} */
    this.ids = new Map();
    this.words.forEach((word, id) => this.ids.set(word, id));
    /** @type {{ name: string, key: string }[] | undefined} Made on first use. */
    this.searchKeys = undefined;
    if (data.sounds) this.addOtherNames();
  }

  addOtherNames() {
    this.words.forEach((_, id) => {
      for (const name of [...this.data.names[id], this.pronunciation(id), `/${this.letters(id).join("")}/`]) {
        if (!this.ids.has(name)) this.ids.set(name, id);
      }
    });
  }

  /** From now on, the sounds that these name go by them, and all others by their own names. @param {string[]} typed */
  showAs(typed) {
    if (!this.data.sounds) return;
    this.words = [...this.data.words];
    for (const name of typed.flatMap((text) => this.readings(text))) {
      const id = this.ids.get(name);
      if (id !== undefined && this.data.names[id].includes(name)) this.words[id] = name;
    }
  }

  /**
   * Which of a spelling's pronunciations is a step from a word, if any is.
   * @param {string} typed @param {number} here
   */
  variantNear(typed, here) {
    const variants = this.data.sounds ? ["", "(2)", "(3)", "(4)", "(5)", "(6)"].map((number) => typed + number) : [];
    return variants.find((name) => this.neighbors[here].includes(this.find(name) ?? -1)) ?? typed;
  }

  /** @param {number} id */
  letters(id) {
    return this.specialLetters.get(id) ?? [...this.words[id]];
  }

  /** @param {number} id @returns {string} Empty in a spelled list. */
  pronunciation(id) {
    return this.data.sounds ? `/${this.letters(id).join(" ")}/` : "";
  }

  /** @param {number} id */
  homophones(id) {
    return (this.data.names[id] ?? []).filter((name) => name !== this.words[id]);
  }

  /** @param {string} name */
  measure(name) {
    return this.data.measures.find((measure) => measure.name === name);
  }

  /** @param {string} name @param {number} id */
  amount(name, id) {
    return Number(this.measure(name)?.values[id]);
  }

  /** @param {string} typed @returns {string[]} Its spellings, the most literal first. */
  readings(typed) {
    const plain = typed.trim().normalize("NFC");
    const lower = plain.toLocaleLowerCase(this.data.dotless ? "tr" : "en").replaceAll("’", "'");
    return [typed, plain, lower];
  }

  /** @param {string} typed @returns {number | undefined} */
  find(typed) {
    const exact = this.readings(typed)
      .map((text) => this.ids.get(text))
      .find((id) => id !== undefined);
    if (exact !== undefined || !this.data.ignoresAccents) return exact;
    const alike = this.suggest(typed, Infinity).filter((name) => bare(name) === bare(typed.trim()));
    // The list keeps some accents, such as Spanish ñ, so the spelling with most of those typed is meant.
    const kept = (/** @type {string} */ name) =>
      [...name].filter((letter, at) => letter === [...this.readings(typed)[2]][at]).length;
    return this.ids.get(alike.sort((a, b) => kept(b) - kept(a))[0]);
  }

  /** The commonest names that start so, whatever their accents. @param {string} typed @param {number} most */
  suggest(typed, most) {
    this.searchKeys ??= [...this.ids]
      .sort((a, b) => this.rank[a[1]] - this.rank[b[1]])
      .map(([name]) => ({ name, key: bare(name) }));
    const start = bare(typed.trim());
    const names = start === "" ? [] : this.searchKeys.filter(({ key }) => key.startsWith(start));
    const whole = names.filter(({ key }) => key === start);
    return [...new Set([...whole, ...names.slice(0, most)])].slice(0, most).map(({ name }) => name);
  }

  /** What to do for a step, such as "change letter 2". @param {number} from @param {number} to */
  advice(from, to) {
    const [first, gap] = [Math.min(from, to), Math.abs(to - from)];
    const move = Number(this.data.laterMoves?.[first][this.data.later[first].indexOf(gap)] ?? 0);
    const wording = this.data.advice[move][this.amount("length", to) > this.amount("length", from) ? 1 : 0];
    return wording.replace("{position}", String(this.difference(from, to).start + 1));
  }

  /** What two words do not share at their start and end. @param {number} from @param {number} to */
  difference(from, to) {
    const [before, after] = [this.letters(from), this.letters(to)];
    const shorter = Math.min(before.length, after.length);
    const same = (/** @type {string | undefined} */ a, /** @type {string | undefined} */ b) =>
      ordinary(a) === ordinary(b);
    let start = 0;
    while (start < shorter && same(before[start], after[start])) start++;
    let tail = 0;
    while (start + tail < shorter && same(before.at(-1 - tail), after.at(-1 - tail))) tail++;
    return { start, removed: before.length - start - tail, added: after.length - start - tail };
  }
}

/** Decomposed too, so that a half-typed Hangul syllable matches. @param {string} text */
function bare(text) {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
}

/** A final form as its ordinary letter. @param {string} [letter] */
function ordinary(letter = "") {
  return /^[ךםןףץς]$/.test(letter) ? String.fromCharCode(letter.charCodeAt(0) + 1) : letter;
}
