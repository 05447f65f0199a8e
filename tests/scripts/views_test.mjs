// What the views are built on: ladders in turn, missing words and the address.
import assert from "node:assert/strict";
import { test } from "node:test";

import { hashOf, stateOf } from "../../src/export/web/explorer/address.js";
import { hintFrom } from "../../src/export/web/explorer/game.js";
import { goodStarts, Ladders, randomPair } from "../../src/export/web/explorer/ladders.js";
import { nearSpellings, whyMissing } from "../../src/export/web/explorer/missing.js";
import { List } from "./page.mjs";

test("the first ladder has the most familiar words, and others can be traced through a word", () => {
  const lexicon = new List(["cat", "dog", "dot", "cog", "cot", "cag", "dag", "dat"]).lexicon();
  const ladders = new Ladders(lexicon, lexicon.find("cat"), lexicon.find("dog"));
  const named = (path) => path.map((id) => lexicon.words[id]).join(" ");
  assert.deepEqual([ladders.through().count, named(ladders.through().at(0n))], [6n, "cat cot dot dog"]);
  const { count, links, at } = ladders.through(lexicon.find("dag"));
  assert.deepEqual([count, links.length, named(at(0n)), named(at(1n))], [2n, 5, "cat cag dag dog", "cat dat dag dog"]);
});

test("a missing word gets its true reason", () => {
  const list = new List(["cold", "cord", "warm", "colder"]);
  const [whole, part] = [list.lexicon(), list.lexicon("--component", "cold")];
  for (const [lexicon, word, reason] of [
    [whole, "clod", /is not in this page’s word list/],
    [whole, "cat", /has 3 letters, and the words on this page have 4 or 6/],
    [part, "WARM", /holds only a part of the list/],
    [part, "colder", /has 6 letters, and the words on this page have 4\./],
  ])
    assert.match(whyMissing(lexicon, word), reason);
  assert.deepEqual([nearSpellings(whole, "clod"), nearSpellings(whole, "wárm")], [["cold"], ["warm"]]);
});

test("a page holds no word outside its selection", () => {
  assert.doesNotMatch(new List(["zeta", "beta", "qxzv"]).run("export", "--format", "html", "--around", "zeta"), /qxzv/);
});

test("games neither pick, hint nor suggest an unfit word, unless that is allowed", () => {
  const list = new List(["think", "chink", "chick", "click", "drunk", "trunk"]);
  const [careful, free] = [list.lexicon(), list.lexicon("--allow-offensive")];
  const step = (lexicon) => hintFrom(lexicon, lexicon.find("think"), lexicon.find("chick")).step;
  assert.deepEqual([step(careful), free.words[step(free).next]], [undefined, "chink"]);
  assert.deepEqual([nearSpellings(careful, "chank"), nearSpellings(free, "chank")], [[], ["chink"]]);
  const picked = Array.from({ length: 40 }, () => randomPair(careful).map((id) => careful.words[id]));
  assert.deepEqual([...new Set(picked.flat())].sort(), ["chick", "click"]);
});

test("a part of the list is sure of the ladders from the word that it is about, and of no others", () => {
  const list = new List(["cat", "cot", "cog", "dog", "dot", "bat", "bag", "bog"]);
  for (const part of [list.lexicon("--from", "cat", "--to", "dog"), list.lexicon("--around", "cat", "--depth", "2")]) {
    const holds = (from, to) => part.holdsAllLadders(part.find(from), part.find(to));
    assert.deepEqual([holds("cat", "cog"), holds("cog", "cat"), holds("dot", "cog")], [true, true, false]);
  }
});

test("the start page offers words, not numbers", () => {
  const lexicon = new List(["0", "1", "2", "가", "사랑", "사람"]).lexicon();
  assert.deepEqual(
    goodStarts(lexicon)
      .map((id) => lexicon.words[id])
      .sort(),
    ["사람", "사랑"],
  );
});

test("no colour names two groups, and each is named by a word of its own", () => {
  const words = [..."abcdefghijklmnopqrst"].flatMap((letter) => [`${letter}${letter}x`, `${letter}${letter}y`]);
  const lexicon = new List(words).lexicon();
  const { swatches, shades, legendSize } = lexicon.measure("component");
  assert.deepEqual([legendSize, new Set(swatches.map(([, color]) => color)).size], [14, 14]);
  lexicon.data.words.forEach((word, id) => {
    const [name] = swatches[shades.charCodeAt(id) - "=".charCodeAt(0)];
    assert.ok(name === "others" || name[0] === word[0], `${word} is shown as ${name}`);
  });
});

test("an address keeps any word", () => {
  const state = { play: ["a,b", "c&d=%"], moves: ["#"], at: ["1", "-2", "300"] };
  assert.deepEqual(stateOf(hashOf(state)), state);
});
