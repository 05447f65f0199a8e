"""Keeping a table of puzzles, hints, chains and one's own sheets, as the program offers them."""
import csv
import html
import io
import re
import unittest

from program import ProgramTest

WORDS = ["cat", "cot", "cog", "dot", "dog", "hat", "bat", "bag", "big", "dig"]


class Teaching(ProgramTest):
    def setUp(self):
        super().setUp()
        self.words = ("-w", self.file(WORDS))

    def test_hiding_a_word_changes_only_the_rows_that_show_it(self):
        self.call("puzzle", "--steps", "4-6", "--count", 40, "--format", "csv", "-o", "year.csv")
        before = list(csv.DictReader(io.StringIO((self.folder / "year.csv").read_text())))
        word = before[7]["target"]
        done = self.call("puzzle", "--keep", "year.csv", "--hide", self.file([word], "hide.txt"), "--format", "csv")
        after = list(csv.DictReader(io.StringIO(done.stdout)))
        self.assertEqual([row["steps"] for row in after], [row["steps"] for row in before])
        self.assertEqual([old != new for old, new in zip(before, after)],
                         [word in row["ladder"].split() for row in before])
        self.assertRegex(done.stderr, f"row 8, .*'{word}'")

    def test_a_refused_pair_names_the_word_to_blame(self):
        hidden = self.file(["cot"], "hide.txt")
        done = self.call("puzzle", "--begin", "hat", "--target", "cog", "--hide", hidden, *self.words, status=1)
        self.assertRegex(done.stderr, "'cot'.*--hide")

    def test_a_hint_leads_to_no_slur_and_no_rare_word(self):
        words = ("-w", self.file(sorted("hook gook goof golf gulf hoof".split())))
        self.assertEqual(self.json("hint", "hook", "--target", "gulf", *words)["next"], "hoof")
        done = self.call("hint", "hook", "--target", "gulf", *words, "--hide", self.file(["hoof"], "hide.txt"),
                         "--format", "json")
        self.assertIn('"next":null', done.stdout.replace(" ", ""))
        self.assertIn("may offend", done.stdout)

    def test_a_chain_keeps_to_the_alphabet_and_says_when_there_is_none(self):
        row, = self.json("chain", "--alphabet", "s,a,t,p,i,n", "--length", 3)
        self.assertEqual((len(set(row["ladder"])), set("".join(row["ladder"])) - set("satpin")), (10, set()))
        self.assertIn("no chain", self.call("chain", "--steps", 10, *self.words, status=1).stderr)

    def test_any_taught_grapheme_can_be_the_focus(self):
        taught = ("--taught", "satpinmdgckl,a-e")
        row, = self.json("chain", *taught, "--focus", "a-e")
        self.assertGreaterEqual(sum(bool(re.search("a.es?$", word)) for word in row["ladder"]), 3)
        self.refuses("not among the graphemes", "chain", *taught, "--focus", "sh")

    def test_minimal_pairs_keep_to_the_chosen_words(self):
        def pairs(*options):
            rows = self.json("edges", "--sounds", "--contrast", "k,t", "--position", "first", *options)
            return {(row["word"], row["other"]) for row in rows}

        every, familiar = pairs(), pairs("--common-builtin")
        self.assertLess({("key", "tea"), ("cap", "tap")}, familiar)
        self.assertLess({("kill", "till")}, every - familiar)
        self.assertEqual(every - pairs("--hide", self.file(["tea"], "hide.txt")), {("key", "tea")})
        self.assertEqual(pairs("--common", self.file(["quay", "tee", "kill", "till"], "own.txt")), {("quay", "tee")})

    def test_own_labels_leave_nothing_unexplained_and_clues_serve_any_case(self):
        sheet = self.text("sheet", self.file(["CAT COT DOT", "HEN TEN"]), "--case", "keep", "--any-words",
                          "--clues", self.file(["cot,cuna"], "clues.csv"), "--labels", "Nombre,pasos,Soluciones")
        self.assertEqual((re.findall(r"\d pasos", sheet), "cuna" in sheet), (["2 pasos"], True))
        self.assertNotIn("1/", self.text("puzzle", "--count", 9, "--format", "html", "--labels", "a,b,c")
                         .partition("</style>")[2])

    def test_a_sheet_takes_ladders_as_people_write_them(self):
        sheets = {self.text("sheet", self.file(lines, "mine"), *self.words) for lines in (
            ["cat cot dot", "", "bag big"], ["Cat, cot, dot", "bag → big"], ["cat\tcot\tdot", "bag\tbig\t"],
            ["day,ladder", "#1,cat cot dot", "2,bag big"], ["ladder", "cat cot dot", "bag big"],
            ["begin  target  ladder", "cat  dot  cat → cot → dot", "bag  big  bag → big"])}
        self.assertEqual(len(sheets), 1)
        self.assertIn("cat → cot → dot", sheets.pop())

    def test_a_ladder_may_hold_the_word_ladder(self):
        for first in ("madder ladder", "ladder\tlarder"):
            sheet = self.text("sheet", self.file([first, "cat cot dot"], "mine"), "--any-words")
            self.assertIn(" → ".join(first.split()), sheet)
            self.assertIn("cat → cot → dot", sheet)

    def test_letters_may_be_typed_with_spaces_and_labels_keep_theirs(self):
        for typed in ("s a t p", "s, a, t, p,", "S,A,T,P"):
            self.assertEqual(self.text("words", "--alphabet", typed), self.text("words", "--alphabet", "s,a,t,p"))
        self.refuses("--alphabet", "words", "--alphabet", " ,")
        self.assertEqual(self.json("words", "ship", "--digraphs", "sh ch")[0]["length"], 3)
        sheet = self.text("sheet", self.file(["cat cot dot"], "mine"), "--labels", "Họ và tên, bước, Đáp án")
        self.assertTrue(all(label in sheet for label in ("Họ và tên", "2 bước", "Đáp án")))

    def test_clues_are_printed_as_they_were_typed(self):
        mine = self.file(["cat cot dot dog"], "mine")
        cot, dot = 'say "bed",for 1,000', "a spot (no clue needed)"
        quoted = '"' + cot.replace('"', '""') + '"'
        files = [[f"cot{sign}{cot}", f"dot{sign}{dot}"] for sign in (": ", " - ", " = ", " : ", "：", "\t")]
        files += [[f"1. cot: {cot}", f"2. dot: {dot}"], ["clue,a hint", f"cot,{quoted}", f"dot,{dot}"],
                  ["word\ttype\tclues", f"cot\tnoun\t{cot}", f"dot\tnoun\t{dot}"]]
        for lines in files:
            sheet = self.text("sheet", mine, "--clues", self.file(lines, "clues"))
            self.assertEqual(re.findall('<th dir=.*?>(.+)</th>', html.unescape(sheet)), [cot, dot], lines)
        table = self.file(["Word,Pista,Level", "cot,a bed,easy"], "clues")
        self.refuses("line 2: several columns", "sheet", mine, "--clues", table)

    def test_an_illegal_ladder_is_refused_by_its_line(self):
        mine = self.file(["cat cot", "", "cat cut"], "mine")
        self.refuses("line 3", "sheet", mine, *self.words)
        self.assertIn("cat → cut", self.text("sheet", mine, "--any-words", *self.words))
        self.refuses("line 1", "sheet", self.file(["cat dog"], "mine"), "--any-words", *self.words)

    def test_all_mistakes_are_told_at_once(self):
        said = self.call("sheet", self.file(["cat dog dot emu", "cat cot", "hat"], "mine"), status=2).stderr
        self.assertEqual(re.findall(r"line (\d): (step \d|a ladder)", said),
                         [("1", "step 1"), ("1", "step 3"), ("3", "a ladder")])
        self.refuses("only the ends", "sheet", self.file(["Week 3", "from,to", "cat,dog"], "mine"))

    def test_clues_stay_text_and_own_words_replace_all_english(self):
        mine = self.file(["cat cot dot dog"], "mine")
        for lines in (["word,clue", 'COT,"<cama>, pequeña"'], ["cot\t<cama>, pequeña"], ["cot: <cama>, pequeña"]):
            done = self.call("sheet", mine, *self.words, "--clues", self.file(lines, "clues"),
                             "--instructions", "Cambia una letra.", "--labels", "Nombre,pasos,Soluciones")
            body = done.stdout.split("</style>")[1]
            self.assertIn("&lt;cama&gt;, pequeña", body)
            self.assertNotRegex(body, "Name|steps|Answers|Word ladders")
            self.assertIn("1 word: 'dot'", done.stderr)
        self.refuses("three", "sheet", mine, "--labels", "Nombre")


if __name__ == "__main__":
    unittest.main()
