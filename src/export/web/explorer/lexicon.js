// The words and edges that the page holds, and how typed text finds a word.
import { Spelling } from "./spelling.js";

/**
 * The last three are missing unless it is numeric.
 * @typedef {object} Measure
 * @property {string} name
 * @property {string} caption
 * @property {(number | string | string[] | boolean | null)[]} values
 * @property {[string, string, string][]} [swatches] Each has a name, and colours for a light and a dark ground.
 * @property {number} [legendSize] The first so many of those make the legend.
 * @property {string} [shades] For each word, its swatch, counted from the character =.
 */

/**
 * A word is its place in `words`, which are alphabetical.
 * @typedef {object} PageData
 * @property {string} title
 * @property {string} facts
 * @property {import("./spelling.js").Rules} rules
 * @property {number | null} unlisted A begin word that is not listed.
 * @property {boolean} isWhole Whether the page has all words of the list.
 * @property {string} color The measure to start with.
 * @property {number[]} asked The word, or the two ends, that the export was about.
 * @property {string[]} words
 * @property {[number, string[]][]} letters Where they are not the word's code points.
 * @property {string[][]} names With sounds, all those of each word's pronunciation.
 * @property {number[]} x In twentieths of the usual gap between words.
 * @property {number[]} y
 * @property {number[][]} later How far after each word its later neighbours come.
 * @property {number[]} prominent The words in the order in which they get labels,
 * @property {number[]} familiar and in which hints prefer them.
 * @property {number[]} penalties What each word costs a way through it.
 * @property {number} unfitPenalty No game picks a word of so much for an end,
 * @property {number} barredPenalty and none shows a way of so much.
 * @property {Measure[]} measures
 */

export class Lexicon {
  /** @param {PageData} data */
  constructor(data) {
    this.data = data;
    this.rules = data.rules;
    this.spelling = new Spelling(data.rules);
    /** The place after the page's words, for a begin word that is typed and is not among them. */
    this.newcomer = data.words.length;
    this.words = [...data.words, ""];
    this.x = [...data.x, 0];
    this.y = [...data.y, 0];
    /** @type {number[][]} Alphabetically. No word has the newcomer among its own. */
    this.neighbors = this.words.map(() => []);
    data.later.forEach((gaps, id) => {
      for (const gap of gaps) {
        this.neighbors[id].push(id + gap);
        this.neighbors[id + gap].push(id);
      }
    });
    this.rank = new Uint32Array(this.words.length);
    data.familiar.forEach((id, place) => (this.rank[id] = place));
    this.specialLetters = new Map(data.letters);
    /** @type {Map<string, number>} By key. */
    this.ids = new Map();
    data.words.forEach((word, id) => this.ids.set(this.spelling.key(word), id));
    data.names.forEach((names, id) => {
      for (const name of [...names, this.pronunciation(id)]) if (!this.ids.has(name)) this.ids.set(name, id);
    });
    /** @type {number[]} The words that go by another of their names for now. */
    this.renamed = [];
  }

  /** @param {string} typed @returns {string} As the list would have it. */
  normalize(typed) {
    const plain = this.spelling.trimmed(typed);
    return this.ids.has(plain) ? plain : this.spelling.normalize(typed);
  }

  /** @param {string} typed @returns {number | undefined} */
  find(typed) {
    return this.ids.get(this.spelling.key(this.normalize(typed)));
  }

  /** @param {number} id */
  isListed(id) {
    return id !== this.newcomer && id !== this.data.unlisted;
  }

  /** Of any word, as it prints them; none for a name whose sound is unknown. @param {string} typed */
  lettersOf(typed) {
    const [id, word] = [this.find(typed), this.normalize(typed)];
    if (id !== undefined) return this.letters(id);
    if (this.spelling.isPronunciation(word)) return this.spelling.phonemes(word);
    return this.rules.sounds ? [] : this.spelling.split(word);
  }

  /** A word of the page, or else the newcomer, which it becomes if it has any letters. @param {string} typed */
  beginAt(typed) {
    const [found, letters] = [this.find(typed), this.lettersOf(typed)];
    if (found !== undefined || letters.length === 0) return found;
    const { newcomer, spelling } = this;
    const own = spelling.counted(letters);
    const lengths = this.measure("length")?.values ?? [];
    const near = [...this.data.words.keys()].filter(
      (id) =>
        this.isListed(id) &&
        Math.abs(Number(lengths[id]) - own.length) <= 1 &&
        spelling.moveBetween(own, this.countedLetters(id)),
    );
    this.words[newcomer] = this.normalize(typed);
    this.specialLetters.set(newcomer, letters);
    this.neighbors[newcomer] = near;
    for (const axis of [this.x, this.y]) axis[newcomer] = near.reduce((sum, id) => sum + axis[id] / near.length, -20);
    return newcomer;
  }

  /** From now on, the sounds that these name go by them, and all others by their own names. @param {string[]} typed */
  showAs(typed) {
    for (const id of this.renamed.splice(0)) this.words[id] = this.data.words[id];
    for (const name of typed.map((text) => this.normalize(text))) {
      const id = this.ids.get(name);
      if (id === undefined || !this.data.names[id]?.includes(name)) continue;
      this.words[id] = name;
      this.renamed.push(id);
    }
  }

  /** A spelling's names, one for each of its pronunciations. @param {string} typed */
  variants(typed) {
    const word = this.normalize(typed);
    const others = this.rules.sounds ? [2, 3, 4, 5, 6, 7, 8, 9].map((number) => `${word}(${number})`) : [];
    return [word, ...others].filter((name) => this.find(name) !== undefined);
  }

  /** As the word prints them. @param {number} id */
  letters(id) {
    return this.specialLetters.get(id) ?? [...this.words[id]];
  }

  /** As moves count them. @param {number} id */
  countedLetters(id) {
    return this.spelling.counted(this.letters(id));
  }

  /** @param {number} id @returns {string} Empty in a spelled list. */
  pronunciation(id) {
    return this.rules.sounds ? `/${this.letters(id).join(" ")}/` : "";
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

  /** Whether the page is known to hold every word that this one can reach in the list. @param {number} id */
  holdsAllFrom(id) {
    if (this.data.isWhole || id === this.newcomer) return this.data.isWhole;
    const components = this.measure("component")?.values ?? [];
    return components.filter((other) => other === components[id]).length === this.amount("component_size", id);
  }

  /**
   * Whether the list has no other shortest ladder between two words that the page joins. An export holds all those
   * from the word that it was about.
   * @param {number} begin @param {number} target
   */
  holdsAllLadders(begin, target) {
    const [origin] = this.data.asked;
    return begin === origin || (target === origin && begin !== this.newcomer) || this.holdsAllFrom(target);
  }

  /** @param {number} id */
  penalty(id) {
    return this.data.penalties[id] ?? 0;
  }

  /** Of the printed letters. @param {number} from @param {number} to */
  difference(from, to) {
    return this.spelling.difference(this.letters(from), this.letters(to));
  }
}
