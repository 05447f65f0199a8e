"""Following what a message says gives the list that was meant."""
import subprocess
import unittest

from program import CLASSIC, PROGRAM, ProgramTest

# The file's lines, the option that must be advised, a value for it, and the words with their frequencies.
MARKED, NUMBERED, TAGGED = r"^\p{L}+", r"^(\p{L}+)\d*\s+(\d+)", r"word=(\w+),f=(\d+)"
CASES = [
    (["cold", "colds%", "warm+", "hot%+"], "--pattern", MARKED, "cold colds hot warm"),
    (["가격03", "가구04", "가난", "나라01"], "--pattern", MARKED, "가격 가구 가난 나라"),
    (["bank1 50", "bank2 7", "bat1 9", "cat 3"], "--pattern", NUMBERED, "bank:57 bat:9 cat:3"),
    (["dictionary=main:en,locale=en", " word=cold,f=90,flags=", "  bigram=war,f=1", " word=warm,f=40,flags="],
     "--pattern", TAGGED, "cold:90 warm:40"),
    (["<w>cold</w>", "<w>warm</w>", "<w>hot</w>"], "--pattern", r">(\w+)<", "cold hot warm"),
    (["ba", "ba ba", "bàn tay", "cá mè"], "--any-chars", None, "ba ba_ba bàn_tay cá_mè"),
    (["ice cream", "hot dog"], "--any-chars", None, "hot_dog ice_cream"),
    (["KIR", "KİR"], "--language", "tr", "kir kır"),
    (["mot;sens", "chat;petit animal", "char;gros engin"], "--column", "mot", "char chat"),
    (["word", "ward"], "--column", "1", "ward word"),
    (["word,ward", "cord,card"], "--column", "all", "card cord ward word"),
    (["word,n", "cat,9", "ox,4"], "--frequency-column", "2", "cat:9 ox:4"),
    (["Word\\Freq", "cat\\9", "ox\\4"], "--separator", "\\", "cat:9 ox:4"),
]


class Advice(ProgramTest):
    def test_each_cure_works(self):
        for lines, option, value, expected in CASES:
            with self.subTest(lines):
                path = self.file(lines)
                said = subprocess.run([PROGRAM, "words", "-w", path], capture_output=True, encoding="utf-8").stderr
                is_spelled_out = value is not None and option not in ("--pattern", "--separator")
                self.assertIn(f"{option} {value}" if is_spelled_out else option, said)
                rows = self.json("words", "-w", path, "--columns", "word,frequency", *filter(None, (option, value)))
                found = [row["word"].replace(" ", "_") + (f":{row['frequency']}" if row["frequency"] else "")
                         for row in rows]
                self.assertEqual(" ".join(found), expected)

    def test_doubtful_lists_get_a_notice(self):
        self.assertIn("numbers", self.call("words", "-w", self.file(["total", "1520", "1540"], "a.csv")).stderr)
        self.assertIn("'#t' (line 2)", self.call("words", "-w", self.file(["kt", "#t"]), "--any-chars").stderr)
        self.assertIn("--language tr", self.call("neighbors", "KIR", "-w", self.file(["kır", "kir", "kar"])).stderr)

    def test_operands_may_be_typed_any_way(self):
        words = ("-w", self.file(CLASSIC))
        for typed in (["hit → hot → dot"], ["hit,", "hot,", "dot"], ["1)", "hit", "->", "hot", "dot", "# mine", "x"]):
            self.assertEqual(self.json("check", *typed, *words)["steps"], 2)
        for typed in (["hit cog"], ["hit", "to", "cog"], ["hit-cog"]):
            self.assertEqual(self.json("ladder", *typed, *words)["steps"], 4)
        self.assertEqual(self.json("distances", "hot", "a, b", "--any-chars", *words)[0]["target"], "a, b")

    def test_solve_names_its_rules_and_keeps_earlier_answers(self):
        case = 'startGene = "AC", endGene = "GT", bank = ["AT"]\n'
        self.assertIn("--rules leetcode-433", self.call("solve", input=case).stderr)
        done = self.call("solve", "--rules", "leetcode-433", input=case + '"a" "b" ["b",\n', status=2)
        self.assertEqual(done.stdout, "-1\n")
        self.assertIn("case 2", done.stderr)

    def test_a_byte_order_mark_starts_only_tables(self):
        for call in (("neighbors", "cold", "--format", "tsv"), ("export", "--length", 2, "--format", "csv")):
            self.assertEqual(self.text(*call, "--bom"), "\ufeff" + self.text(*call))
        self.assertTrue(self.json("neighbors", "cold", "--bom"))


if __name__ == "__main__":
    unittest.main()
