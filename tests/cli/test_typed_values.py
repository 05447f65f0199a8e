"""Options take their values as people type them, and questions keep their empty cells."""
import unittest

from program import ProgramTest


class TypedValues(ProgramTest):
    def test_spaces_dashes_and_capitals_do_not_count(self):
        puzzles = self.text("puzzle", "--steps", "3-5", "--count", "6", "--format", "csv")
        for steps in ("3 - 5", "3–5", " 3 to 5\u00a0", "3..5"):
            self.assertEqual(self.text("puzzle", "--steps", steps, "--count", "6 ", "--format", "CSV "), puzzles)
        edges = ("edges", "--length", 3, "--contrast", "b,p", "--position")
        self.assertEqual(self.text(*edges, " First", "--moves", "Substitute"), self.text(*edges, 1))
        self.assertIn('viewport="800,600"', self.text("export", "--around", "cold", "--size", "800 × 600"))
        self.refuses("--steps takes a number", "puzzle", "--steps", "3 5")

    def test_a_pattern_keeps_its_spaces(self):
        rows = self.json("words", "-w", self.file(["cat dog", "hen"]), "--pattern", " (\\w+)")
        self.assertEqual([row["word"] for row in rows], ["dog"])

    def test_a_quoted_empty_cell_gets_its_row(self):
        for header in ([], ["target"]):
            rows = self.json("distances", "cat", "--targets", self.file([*header, '""', "cot", "", '""', "dog"]))
            self.assertEqual([row["steps"] for row in rows], [None, 1, None, 3])

    def test_a_few_pronunciations_among_many_rows_tell_the_notation(self):
        rows = [f"w{'abcdefghij'[at % 10] * (1 + at % 7)}\t" for at in range(70_000)]
        table = self.file(["word\tphon", *rows[:1], "cat\tK AE1 T", "cot\tK AA1 T", *rows], "sparse.tsv")
        self.assertEqual([row["sounds"] for row in self.json("words", "-w", table, "--sounds")], ["K AE T", "K AA T"])


if __name__ == "__main__":
    unittest.main()
