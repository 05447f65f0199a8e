// Look-up, verdicts and hints, beside the program's, on random input in every language mode.
import assert from "node:assert/strict";
import { test } from "node:test";

import { hintFrom, whyIllegal } from "../../src/export/web/explorer/game.js";
import { Ladders } from "../../src/export/web/explorer/ladders.js";
import { List, seeded } from "./page.mjs";

const EVERY_MOVE = ["--moves", "substitute,insert-delete,swap,anagram"];
// The letters of the list, what else people type for letters, and the options.
const MODES = {
  plain: ["a b é ß", "A É e\u0301 ẞ e \u200b", []],
  "kept case": ["a A b é", "B É e\u0301", ["--case", "keep"]],
  "every move": ["a b c", "A d", EVERY_MOVE],
  "no accents": ["a ł ó m", "Ł l o Ó ą a\u0328 q\u0301", ["--ignore-accents"]],
  Polish: ["a ł ó l", "Ł é Ó o", ["--ignore-accents", "--language", "pl"]],
  Spanish: ["a n ñ ú", "Ñ n\u0303 á Ú ń", ["--ignore-accents", "--language", "es"]],
  Vietnamese: ["a â đ d", "ấ Ấ ạ Đ a\u0302\u0301", ["--ignore-accents", "--language", "vi"]],
  Turkish: ["i ı z ş", "I İ I\u0307 Ş Z", ["--language", "tr"]],
  "Turkish as English": ["i ı z", "I İ Z", []],
  Greek: ["α σ ς ό", "Σ Α Ό ο", ["--language", "el", ...EVERY_MOVE]],
  "Greek without accents": ["α σ ς ό", "Σ ά Ό ϊ", ["--language", "el", "--ignore-accents"]],
  "Greek as any language": ["α σ ς β", "Σ Α Β", []],
  Hebrew: ["מ ם ש ל", "ש\u05b8 ל\u05bc ן", ["--language", "he", "--ignore-accents"]],
  Arabic: ["ك ت ب أ", "ك\u064e ت\u0640 ا\u0654 ا", ["--language", "ar", "--ignore-accents"]],
  digraphs: ["c h l a", "C H L", ["--digraphs", "ch,ll", ...EVERY_MOVE]],
  syllables: ["가 간 나 난", "\u1100\u1161 다", []],
  jamo: ["가 간 나 난", "\u1100\u1161 단", ["--letters", "jamo", ...EVERY_MOVE]],
  Devanagari: ["क कि को ता", "ति त", []],
};

function compare(list, draw, typedWord) {
  const lexicon = list.lexicon();
  const listed = lexicon.data.words;
  let ways = 0;
  for (let turn = 0; turn < 40; turn++) {
    const [from, to] = [typedWord(), turn % 2 === 0 ? draw.pick(listed) : typedWord()];
    const context = JSON.stringify([from, to]);
    lexicon.showAs([from, to]);
    const [begin, target] = [lexicon.beginAt(from), lexicon.find(to)];
    if (begin === undefined) {
      assert.throws(() => list.ask("ladder", from, to), /is not in the list/, context);
      continue;
    }
    assert.equal(begin !== lexicon.newcomer, list.ask("check", from).valid, context);
    const answer = list.ask("ladder", from, to, "--all", "--limit", "0");
    const near = lexicon.neighbors[begin].map((id) => lexicon.data.words[id]);
    assert.deepEqual(
      near,
      list.ask("neighbors", from).map((row) => row.neighbor),
      context,
    );
    for (const next of [to, from, ...near.slice(0, 1)])
      assert.equal(whyIllegal(lexicon, begin, next) === undefined, list.ask("check", from, next).valid, context + next);
    const ladders = target === undefined ? undefined : new Ladders(lexicon, begin, target);
    assert.equal(ladders?.steps ?? -1, answer.steps ?? -1, context);
    if (!(answer.steps > 0)) continue;
    ways++;
    const { count, at } = ladders.through();
    const inner = (words) => words.slice(1, -1).join(" ");
    const all = Array.from({ length: Number(count) }, (_, number) =>
      at(BigInt(number)).map((id) => lexicon.data.words[id]),
    );
    assert.deepEqual(all.map(inner).sort(), answer.ladders.map(inner).sort(), context);
    const [ours, theirs] = [hintFrom(lexicon, begin, target), list.ask("hint", from, "--target", to)];
    assert.deepEqual(
      [ours.stepsLeft, ours.step?.next, ours.step?.position ?? null],
      [theirs.steps_left, theirs.caution ? undefined : lexicon.find(theirs.next), theirs.position],
      context,
    );
  }
  assert.ok(ways >= 3, `only ${ways} ladders were compared`);
}

for (const [mode, [own, typed, options]] of Object.entries(MODES)) {
  test(mode, () => {
    const draw = seeded(mode.length);
    const letters = own.split(" ");
    const wordOf = (pool) => Array.from({ length: draw.below(5) === 0 ? 2 : 3 }, () => draw.pick(pool)).join("");
    const list = new List(
      Array.from({ length: 45 }, () => wordOf(letters)),
      ...options,
    );
    compare(list, draw, () => draw.pick(["", "", " "]) + wordOf([...letters, ...letters, ...typed.split(" ")]));
  });
}

for (const [mode, phonemes, options] of [
  ["ARPAbet", ["AE1", "T", "IY1", "SH"], []],
  ["homophones apart", ["AE1", "T", "IY1"], ["--homophones", "separate", ...EVERY_MOVE]],
  ["IPA", ["t", "iː", "ʃ", "æ"], ["--notation", "ipa"]],
]) {
  test(mode, () => {
    const draw = seeded(7);
    const sound = () => Array.from({ length: 3 }, () => draw.pick(phonemes)).join(mode === "IPA" ? "" : " ");
    const name = () => Array.from({ length: 3 }, () => draw.pick(["a", "b", "c'"])).join("") + "d";
    const entries = Array.from({ length: 60 }, () => `${name()}\t${mode === "IPA" ? `/${sound()}/` : sound()}`);
    const ways = [
      name,
      () => name().toUpperCase(),
      () => name().replace("'", "’"),
      () => `${name()}(2)`,
      () => `/${sound().replace("ː", ":")}/`,
    ];
    compare(new List(entries, "--sounds", "--all-variants", ...options), draw, () => draw.pick(ways)());
  });
}

test("a spelling typed twice is no step, and another pronunciation is offered", () => {
  const lexicon = new List(["read R IY1 D", "read(2) R EH1 D", "bed B EH1 D"], "--sounds", "--all-variants").lexicon();
  assert.deepEqual(whyIllegal(lexicon, lexicon.find("read"), "READ"), { sentence: "That is the same word." });
  assert.equal(whyIllegal(lexicon, lexicon.find("bed"), "read").instead, "read(2)");
});

test("hints are worded as the program words them", () => {
  for (const [words, options] of [
    [["cold", "cord", "clod", "scold", "lodc"], EVERY_MOVE],
    [
      ["ασ", "βς", "ασα"],
      ["--language", "el", ...EVERY_MOVE],
    ],
  ]) {
    const list = new List(words, ...options);
    const lexicon = list.lexicon();
    for (const other of words.slice(1)) {
      for (const [from, to] of [
        [words[0], other],
        [other, words[0]],
      ]) {
        const { advice } = hintFrom(lexicon, lexicon.find(from), lexicon.find(to)).step;
        assert.equal(`  ${advice} of ${from}`, list.run("hint", from, "--target", to).split("\n")[1]);
      }
    }
  }
});
