"""Edges, gaps and chance, as the program shows them."""
import unittest

from program import ProgramTest


class Research(ProgramTest):
    def setUp(self):
        super().setUp()
        self.words = ("-w", self.file(["cat", "coat", "cap", "tap", "sky"]))

    def test_edges_leave_cells_empty_and_check_their_options(self):
        rows = self.text("edges", *self.words, "--moves", "insert-delete", "--format", "csv").splitlines()
        self.assertEqual(rows, ["word,other,move,position,letter,other_letter", "cat,coat,insert-delete,2,,o"])
        self.assertEqual(self.json("edges", *self.words, "--contrast", "t,c", "--position", "first")[0]["word"], "tap")
        self.assertIn("'z'", self.call("edges", *self.words, "--contrast", "t,z").stderr)
        for cause, call in (("comma", "--contrast tc"), ("different", "--contrast t,t"),
                            ("first, last", "--position 0"), ("substitute", "--contrast t,c --moves swap")):
            self.refuses(cause, "edges", *self.words, *call.split())

    def test_joins_take_their_candidates_by_the_lists_rules(self):
        extra = self.file(["SAT", "say", "CAY", "sap"], "extra.txt")
        self.assertEqual(self.json("joins", "-w", self.file(["cat", "sky", "day"]), "--extra", extra, "--case", "fold"),
                         [{"word": word, "degree": 2, "components": 2, "attached": 1} for word in ("cay", "say")])

    def test_an_unmatched_stimulus_keeps_its_row(self):
        done = self.call("pseudowords", "cold", "zzzzzzzzzzzz", "--format", "csv")
        self.assertEqual(done.stdout.splitlines()[2], "zzzzzzzzzzzz,,,,,,")
        self.assertIn("'zzzzzzzzzzzz'; try", done.stderr)
        self.refuses("--targets", "pseudowords")
        self.refuses("alone", "pseudowords", "cold", "--match", "none,n")

    def test_not_in_keeps_out_another_lists_words_and_names(self):
        first, second = (row["pseudoword"] for row in self.json("pseudowords", "window", "--count", 2))
        other = self.file([first, second.capitalize(), "cat", "dog", "pig"], "other.txt")
        again = {row["pseudoword"] for row in self.json("pseudowords", "window", "--count", 2, "--not-in", other)}
        self.assertEqual(len(again - {first, second, None}), 2)

    def test_a_model_that_can_only_repeat_the_list_says_so(self):
        self.assertIn("--order", self.call("baseline", "--length", 3, "--runs", 2).stderr)
        self.assertIn("--order", self.call("pseudowords", "cat", "--order", 30).stderr)
        self.assertNotIn("--order", self.call("baseline", "--length", 3, "--runs", 2, "--order", 2).stderr)

    def test_no_pseudoword_is_a_listed_word_in_another_case(self):
        words = ("-w", self.file(["Ab", "aa", "bb", "ba", "AA"]), "--case", "keep")
        rows = self.json("pseudowords", "aa", *words, "--order", 0, "--match", "none", "--count", 9)
        self.assertEqual({row["pseudoword"] for row in rows}, {None})

    def test_sounds_are_kept_out_by_all_of_another_dictionarys_pronunciations(self):
        words = ("-w", self.file(["paa P AA1", "tii T IY1"]), "--sounds", "--order", 1, "--match", "none")
        other = self.file(["zed Z EH1 D", "zed(2) T AA1"], "other.dict")
        rows = self.json("pseudowords", "paa", *words, "--count", 20, "--first-variant", "--not-in", other)
        self.assertEqual(len({row["pseudoword"] for row in rows} - {None}), 13)
        self.refuses("pronouncing", "pseudowords", "paa", *words, "--not-in", self.file(["cat", "dog"], "plain.txt"))
        twins = self.file(["tea T IY1", "tee T IY1"], "twins.dict")
        self.refuses("--homophones merge", "baseline", "-w", twins, "--sounds", "--homophones", "separate",
                     "--smoothing", 0)

    def test_the_new_columns_go_into_tables_and_exports(self):
        self.assertEqual(self.json("norms", "cot", *self.words, "--columns", "neighbors,additions"),
                         [{"neighbors": ["cat"], "additions": 1}])
        nodes = self.json("export", *self.words, "--columns", "neighbors", "--color", "segment_probability")["nodes"]
        self.assertEqual(nodes[0]["neighbors"], ["cat", "tap"])


if __name__ == "__main__":
    unittest.main()
