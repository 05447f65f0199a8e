"""Many targets, other ladders and puzzles, as the program's formats show them."""
import csv
import unittest

from program import CLASSIC, ProgramTest


class Ladders(ProgramTest):
    def test_a_matrix_keeps_words_as_text_in_every_format(self):
        call = ("matrix", "=a", 'b"', "zzz", "-w", self.file(["=a", '="', 'b"']), "--any-chars")
        self.assertEqual(
            self.json(*call),
            {
                "begins": ["=a", 'b"', "zzz"],
                "targets": ["=a", 'b"', "zzz"],
                "steps": [[0, 2, None], [2, 0, None], [None] * 3],
            },
        )
        self.assertEqual(
            list(csv.reader(self.text(*call, "--format", "csv").splitlines()))[:2],
            [["begin", "'=a", 'b"', "zzz"], ["'=a", "0", "2", ""]],
        )
        self.assertIn("'zzz'", self.call(*call).stderr)

    def test_a_matrix_of_every_word_is_only_for_small_lists(self):
        words = self.file(CLASSIC)
        self.assertEqual(
            self.json("matrix", "-w", words, "--begins", self.file(["hit"], "b.txt"))["steps"], [[4, 3, 2, 1, 3, 2]]
        )
        self.refuses("--targets", "matrix")

    def test_cost_is_the_last_column_and_no_filter_moves_a_rank(self):
        call = ("ladder", "cold", "warm", "--cost", "rarity")
        self.assertEqual(
            self.text(*call, "--format", "tsv").split()[:7], "begin target status steps count ladder cost".split()
        )
        self.assertEqual(self.json(*call, "--length", 4, "--avoid", "the"), self.json(*call))
        self.assertEqual(
            self.text("ladder", "cold", "envy", "--cost", "rarity", "--format", "csv", status=1).split()[1],
            "cold,envy,unreachable,,0,,",
        )
        self.refuses("give one of the two", *call, "--slack", 1)

    def test_a_hint_keeps_its_word_until_asked(self):
        call = ("hint", "hit", "hot", "--target", "cog", "-w", self.file(CLASSIC))
        self.assertNotIn("dot", self.text(*call))
        self.assertIn("change letter 1 of hot: dot", self.text(*call, "--reveal"))
        self.assertFalse(self.json("hint", "hit", "dog", *call[3:], status=1)["valid"])

    def test_earlier_puzzles_are_known_in_any_format(self):
        call = ("puzzle", "--count", 3, "--length", 4)
        earlier = {(row["begin"], row["target"]) for row in self.json(*call)}
        for options in ((), ("--reveal",), ("--format", "csv"), ("--format", "json")):
            self.call(*call, *options, "-o", "earlier")
            later = {(row["begin"], row["target"]) for row in self.json(*call, "--not-in", "earlier")}
            self.assertEqual((len(later), later & earlier), (3, set()), options)

    def test_a_setter_is_told_what_would_spoil_a_puzzle(self):
        self.assertIn("--hide", self.call("puzzle", "--avoid", "cord").stderr)
        self.assertIn("'blick'", self.call("puzzle", "--ends", self.file(["cold", "blick"]), status=1).stderr)
        self.refuses("--hide", "puzzle", "--begin", "cold", "--hide", self.file(["COLD"]))
        self.assertIn("'cord!'", self.call("puzzle", "--hide", self.file(["cord!"])).stderr)
        for cause, *ends in (
            ("4 steps apart", "--target", "warm", "--steps", 5),
            ("4 letters", "--target", "cat"),
            ("at most 13 steps", "--steps", 14),
        ):
            self.assertIn(cause, self.call("puzzle", "--begin", "cold", *ends, status=1).stderr)
        self.refuses("range", "puzzle", "--steps", "6-4")

    def test_sounds_keep_the_spellings_that_were_asked_for(self):
        words = (
            "--sounds",
            "-w",
            self.file(
                [
                    "knight N AY1 T",
                    "night N AY1 T",
                    "reit R AY1 T",
                    "right R AY1 T",
                    "read R EH1 D",
                    "read(2) R IY1 D",
                    "ride R AY1 D",
                    "seed S IY1 D",
                ]
            ),
        )
        for options in (
            ("--begin", "night", "--target", "right"),
            ("--ends", self.file(["night", "right"], "ends.txt"), "--steps", 1),
        ):
            self.assertEqual(sorted(self.json("puzzle", *words, *options)[0]["ladder"]), ["night", "right"])
        self.assertEqual(
            self.json("export", *words, "--from", "night", "--to", "right")["links"],
            [{"source": "night", "target": "right"}],
        )
        self.assertIn("'read(2)' to 'seed' would be legal",
                      self.text("check", "read", "seed", *words, "--all-variants", status=1))

    def test_the_top_of_a_common_file_is_counted_before_the_filters(self):
        common = self.file(["house", "hot", "dot", "dog", "cog"], "common.txt")
        rows = self.json(
            "puzzle",
            "-w",
            self.file(CLASSIC),
            "--common",
            common,
            "--common-top",
            4,
            "--length",
            3,
            "--steps",
            "2-9",
            "--count",
            9,
        )
        self.assertEqual([sorted(row["ladder"]) for row in rows], [["dog", "dot", "hot"]])


if __name__ == "__main__":
    unittest.main()
