"""Pronouncing dictionaries and files of stimuli, as researchers keep them."""
import unittest

from program import ProgramTest


class Study(ProgramTest):
    def setUp(self):
        super().setUp()
        self.sounds = ("--sounds", "-w", self.file(["cat K AE1 T", "cot K AA1 T", "caught K AA1 T", "cog K AA1 G",
                                                    "dog D AA1 G", "sky S K AY1"]))

    def stimuli(self, lines, *options):
        return [row["word"] for row in self.json("norms", "--targets", self.file(lines, "s.csv"), *options)]

    def test_every_command_shows_sounds(self):
        extra = self.file(["dot D AA1 T", "dig D IH1 G"], "extra.txt")
        for call, part in [(("ladder", "cat", "cot"), "AE→AA"), (("check", "cat", "cot", "cog"), "/K AA G/"),
                           (("connect", "dog", "dig", "--extra", extra), "/D IH G/"),
                           (("puzzle", "--steps", 3, "--reveal"), "/K AA G/"), (("export",), "K AE T"),
                           (("words", "cot"), "caught"), (("neighbors", "/K IH T/"), "cat"),
                           (("hardest",), "dog"), (("cuts",), "cog"), (("stats",), "5 words")]:
            with self.subTest(call):
                self.assertIn(part, self.text(*call, *self.sounds))

    def test_a_phoneme_that_no_word_has_is_named(self):
        for command in ("norms", "neighbors", "distances"):
            self.assertIn("phoneme 'AE'", self.call(command, "/K AE T/", *self.sounds, "--stress").stderr)
            self.assertNotIn("no word has", self.call(command, "/K AY T/", *self.sounds).stderr)

    def test_the_column_of_stimuli_can_be_named(self):
        lines = ["prime,target", "cat,dog", "hen,pig"]
        self.assertEqual(self.stimuli(lines), ["dog", "pig"])
        for column in ("prime", 1):
            self.assertEqual(self.stimuli(lines, "--target-column", column), ["cat", "hen"])
        self.assertIn("--target-column", self.call("norms", "--targets", "s.csv", "--column", "prime").stderr)
        self.refuses("no column", "distances", "cat", "--targets", "s.csv", "--target-column", "item")

    def test_a_condition_is_no_heading(self):
        lines = ["cat,word", "blick,nonword", "dog,word"]
        self.refuses("--target-column", "norms", "--targets", self.file(lines, "s.csv"))
        self.assertEqual(self.stimuli(lines, "--target-column", 1), ["cat", "blick", "dog"])

    def test_rows_line_up_with_a_data_frame(self):
        for lines in (["word", "cat", '""', "dog"], ["Stimulus,cond", "cat,hi", ",", "dog,lo"]):
            self.assertEqual(self.stimuli(lines), ["cat", "", "dog"])

    def test_an_estimate_says_so(self):
        self.assertIn("estimate", self.call("network", *self.sounds, "--sample", 2).stderr)
        self.assertNotIn("estimate", self.call("network", *self.sounds, "--sample", 4).stderr)

    def test_a_word_that_is_its_own_neighbour_gets_a_notice(self):
        words = ("-w", self.file(["off AO1 F", "off(2) AA1 F", "on AA1 N"]), "--sounds")
        self.assertIn("--first-variant", self.call("norms", "off", *words).stderr)
        self.assertNotIn("--first-variant", self.call("norms", "on", *words).stderr)

    def test_a_header_alone_holds_no_stimuli(self):
        self.assertEqual(self.json("norms", "--targets", self.file(["trial,stimulus,answer"], "empty.csv")), [])

    def test_a_legend_shows_negative_frequencies(self):
        table = self.file(["word,log_freq", "pan,-7", "pen,-2.5"], "logs.csv")
        self.assertRegex(self.text("export", "-w", table, "--color", "frequency"), r">\s-7\s<.*>\s-2.5\s<")


if __name__ == "__main__":
    unittest.main()
