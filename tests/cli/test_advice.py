"""Following what a message says gives the list that was meant."""
import re
import shlex
import subprocess
import unittest

from program import CLASSIC, PROGRAM, ProgramTest

CURE = r"--any-chars|--(?:pattern|language) (?:'[^']*'(?:\\''[^']*')*|\S+)|--column [a-z]+$"
# The file's name and lines, the option that must be advised first, and the words with their frequencies.
CASES = [
    ("a.txt", ["cold", "colds%", "warm+", "x-ray", "it's", "hot%+"], "--pattern", "cold colds hot warm"),
    ("a.txt", ["가격03", "가구04", "가난", "나라01"], "--pattern", "가격 가구 가난 나라"),
    ("a.tsv", ["순위\t단어\tcount", "7\t가격03\t9", "3\t가구04\t8", "5\t가난\t70"], "--pattern", "가격:9 가구:8 가난:70"),
    ("a.csv", ["word,pos,count", '"cold*",a,5', "warm,a,7", "hot*,a,9"], "--pattern", "cold:5 hot:9 warm:7"),
    ("a.txt", ["bank1 50", "bank2 7", "bat1 9", "cat 3"], "--pattern", "bank:57 bat:9 cat:3"),
    ("a.json", ['["cold%", "warm", "hot%"]'], "--pattern", "cold hot warm"),
    ("a.txt", ["cold%, warm, hot%"], "--pattern", "cold hot warm"),
    ("a.txt", ["dictionary=main:en,locale=en", " word=cold,f=90,flags=", "  bigram=war,f=1", " word=can't,f=80,flags=",
               " word=warm,f=40,flags=", " word=hot,f=7,flags="], "--pattern", "cold:90 hot:7 warm:40"),
    ("a.txt", ["<w>cold</w>", "<w>warm</w>", "<w>hot</w>"], "--pattern", "cold hot warm"),
    ("a.txt", ["ba", "ba ba", "bàn tay", "cá mè"], "--any-chars", "ba ba_ba bàn_tay cá_mè"),
    ("a.txt", ["ice cream", "hot dog"], "--any-chars", "hot_dog ice_cream"),
    ("a.txt", ["KIR", "KİR"], "--language", "kir kır"),
    ("a.csv", ["mot;sens", "chat;petit animal", "char;gros engin"], "--column", "char chat"),
]


class Advice(ProgramTest):
    def test_each_cure_works(self):
        for name, lines, option, expected in CASES:
            with self.subTest(lines):
                path = self.file(lines, name)
                said = subprocess.run([PROGRAM, "words", "-w", path], capture_output=True, encoding="utf-8").stderr
                cures = re.findall(CURE, said, re.M)
                self.assertEqual([cure.split()[0] for cure in cures[:1]], [option], said)
                rows = self.json("words", "-w", path, "--columns", "word,frequency", *shlex.split(cures[0]))
                found = [row["word"].replace(" ", "_") + (f":{row['frequency']}" if row["frequency"] else "")
                         for row in rows]
                self.assertEqual(" ".join(found), expected, cures[0])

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
