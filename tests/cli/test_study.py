"""Pronouncing dictionaries and files of stimuli, as researchers keep them."""
import json
import unittest
import zlib

from program import ProgramTest

SORTED_WORDS = b"cart\ncat\ncot\n"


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

    def test_a_word_is_not_its_own_neighbour_unless_asked(self):
        words = ("-w", self.file(["off AO1 F", "off(2) AA1 F", "on AA1 N"]), "--sounds")
        self.assertEqual([self.json("norms", "off", *words, *more)[0]["degree"] for more in ((), ["--all-variants"])],
                         [0, 1])
        self.assertIn("1 further pronunciation, which --all-variants", self.call("stats", *words).stderr)
        self.assertIn("'off(2)' is a further pronunciation", self.call("norms", "off(2)", *words).stderr)
        self.refuses("exclude each other", "stats", *words, "--all-variants", "--first-variant")
        self.refuses("--sounds", "stats", "--all-variants")

    def test_bare_pronunciations_are_stimuli(self):
        ipa = ("--sounds", "-w", self.file(["bit\t/bɪt/", "beat\t/bit/", "kit\t/kɪt/"], "ipa.txt"))
        disc = ("--sounds", "-w", self.file(["art\t#t", "jet\t_Et", "cat\tk{t"], "disc.txt"))
        for words, lines, expected in [
            (self.sounds, ["K AY T", "d aa g"], ["/K AY T/", "/D AA G/"]),
            (self.sounds, ["stimulus", "S K AA T"], ["/S K AA T/"]),
            (self.sounds, ["item,word", "1,K AY T", "2,cat"], ["/K AY T/", "cat"]),
            (ipa, ["tɪk", "bit", "bɪk"], ["/t ɪ k/", "/b i t/", "/b ɪ k/"]),
            (ipa, ["bit", "kit", "tɪk"], ["bit", "kit", "/t ɪ k/"]),
            (ipa, ["lɪk", "bit", "lɪb"], ["/l ɪ k/", "/b i t/", "/l ɪ b/"]),
            (ipa, ["tib", "kib"], ["tib", "kib"]),
            (disc, ["#k", "_{t", "kEt"], ["/# k/", "/_ { t/", "/k E t/"]),
        ]:
            with self.subTest(lines):
                self.assertEqual(self.stimuli(lines, *words), expected)
        self.assertEqual(self.json("norms", "cat", "K AY T", *self.sounds)[1]["word"], "/K AY T/")
        self.assertIn("took 'tɪk' for a pronunciation", self.call("norms", "bit", "tɪk", *ipa).stderr)

    def test_length_and_shape_only_pick_rows(self):
        columns = ("--columns", "word,degree,old20,additions,deletions,biphone_probability,component_size")
        call = ("norms", "cold", "window", "tree", "--moves", "substitute,insert-delete", *columns)
        cold, window, _ = self.json(*call)
        self.assertEqual((self.json(*call, "--length", 6), self.json(*call, "--shape", "cvcc")), ([window], [cold]))
        self.assertIn("--length left out 'cold' and 1 more row", self.call(*call, "--length", 6).stderr)
        self.assertIn(cold, self.json("norms", "--length", 4, "--shape", "CVCC", *call[4:]))
        self.assertEqual(self.json("words", "cold", "--length", 4, "--columns", "old20"), [{"old20": cold["old20"]}])
        self.assertEqual(self.json("pseudowords", "window", "cold", "--length", 6), self.json("pseudowords", "window"))

    def test_a_record_has_what_was_in_force(self):
        def record(*call):
            self.call(*call, "--record", "record.json")
            return json.loads((self.folder / "record.json").read_text())

        spoken = record("baseline", *self.sounds, "--runs", 2, "--length", "3-4")
        self.assertEqual((spoken["command"], spoken["list"]["words"]), ("baseline", 5))
        self.assertIn(spoken["version"], self.text("--version"))
        expected = {"runs": 2, "order": 5, "smoothing": 0.01, "notation": "arpabet", "length": "3-4", "top": None,
                    "moves": ["substitute"], "sounds": True, "all-variants": False}
        self.assertEqual({name: spoken["options"][name] for name in expected}, expected)
        spelled = record("ladder", "cat", "cot", "-w", self.file(["cot", "Cat", "cart"]), "--case", "fold")["list"]
        self.assertEqual((spelled["words"], spelled["checksum"]), (3, f"{zlib.crc32(SORTED_WORDS):08x}"))
        self.assertEqual(record("stats", "--length", 2)["list"]["files"], ["@builtin"])
        self.refuses("--record", "stats", "--record", "same", "-o", "./same")
        self.refuses("input", "stats", *self.sounds, "--record", self.sounds[-1])

    def test_expand_serves_the_dictionary_of_real_words(self):
        self.file(["SFX S Y 1", "SFX S 0 s ."], "x.aff")
        words = ("-w", self.file(["casa", "cosa", "masa"]), "--expand")
        self.assertIn("--not-in", self.call("pseudowords", "casa", *words).stderr)
        self.assertNotIn("--expand", self.call("pseudowords", "casa", *words, "--not-in",
                                               self.file(["1", "mosa/S"], "x.dic")).stderr)

    def test_a_header_alone_holds_no_stimuli(self):
        self.assertEqual(self.json("norms", "--targets", self.file(["trial,stimulus,answer"], "empty.csv")), [])

    def test_a_legend_shows_negative_frequencies(self):
        table = self.file(["word,log_freq", "pan,-7", "pen,-2.5"], "logs.csv")
        self.assertRegex(self.text("export", "-w", table, "--color", "frequency"), r">\s-7\s<.*>\s-2.5\s<")


if __name__ == "__main__":
    unittest.main()
