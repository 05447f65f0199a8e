"""Any table that the program writes is read back whole, whatever its words and from wherever it comes."""
import json
import random
import re
import unittest

from program import HOSTED, ProgramTest

PIECES = ["a", "b", "é", "한", "word", "to", "7", "-", "=", "+", "@", "'", '"', ",", ";", "#", " ", "[", "{", "\\", "."]
TRAPS = ["word", "target", "count", "total", "sep=;", "# a", "#", "-at", "'-at", '"a"', "1.", "null", "nan", "a, b"]
SEEDS = range(3 if HOSTED else 15)


class RoundTrip(ProgramTest):
    def words(self, seed):
        draw = random.Random(seed)
        made = {"".join(draw.choices(PIECES, k=draw.randint(1, 3))).strip() for _ in range(draw.randint(1, 60))}
        counts = {word: draw.randint(1, 999) for word in sorted((made | set(draw.sample(TRAPS, 3))) - {""})}
        self.file([json.dumps([{"word": word, "count": count} for word, count in counts.items()])], "words.json")
        return counts

    def each_copy(self, *call):
        """What the call prints: in a file that is named for its format, and on standard input."""
        for form in ("csv", "tsv", "json"):
            with self.subTest(form):
                self.call(*call, "-w", "words.json", "--any-chars", "-o", f"saved.{form}", status=None)
                yield f"saved.{form}", ""
                yield "-", (self.folder / f"saved.{form}").read_text(encoding="utf-8")

    def test_words_with_any_columns(self):
        for seed in SEEDS:
            counts = self.words(seed)
            for columns in ("word", "degree,word,length,frequency,neighbors"):
                for file, typed in self.each_copy("words", "--columns", columns):
                    # Without a name, a single column does not show whether it is CSV, whose apostrophes come off.
                    if columns == "word" and typed and any(re.match("'+[=+@-]", word) for word in counts):
                        continue
                    rows = self.json("words", "-w", file, "--any-chars", "--columns", "word,frequency", input=typed)
                    self.assertEqual({row["word"]: row["frequency"] for row in rows},
                                     counts if "frequency" in columns else dict.fromkeys(counts), (seed, file, typed))

    def test_targets_pairs_and_puzzles(self):
        words = ("-w", "words.json", "--any-chars")
        for seed in SEEDS:
            self.words(seed)
            for call, again, keys in (
                (("norms",), ("norms", "--targets"), ["word"]),
                (("distances", "a", "--targets", "words.json"), ("distances", "a", "--targets"), ["target", "steps"]),
                (("hardest",), ("pairs",), ["begin", "target", "steps"]),
                (("puzzle", "--steps", "1-3", "--count", 5), ("puzzle", "--keep"), ["begin", "target", "steps"]),
            ):
                expected = [[row[key] for key in keys] for row in self.json(*call, *words, status=None)]
                for file, typed in self.each_copy(*call) if expected else ():
                    rows = self.json(*again, file, *words, input=typed)
                    self.assertEqual([[row[key] for key in keys] for row in rows], expected, (seed, call, file, typed))


if __name__ == "__main__":
    unittest.main()
