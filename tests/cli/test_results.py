"""The columns, keys and exit statuses that scripts rely on."""
import csv
import json
import os
import re
import subprocess
import unittest

from program import CLASSIC, ProgramTest


def cell(value):
    return json.dumps(value) if isinstance(value, bool) else str(value)


class Results(ProgramTest):
    def setUp(self):
        super().setUp()
        self.words = ("-w", self.file(CLASSIC + ["zap", "at"]))

    def test_avoid_takes_several_words(self):
        self.assertEqual(self.json("ladder", "hit", "cog", "--avoid", "dot,lot", *self.words, status=1)["status"],
                         "unreachable")

    def test_solve_follows_labels_and_passes_over_a_stub(self):
        case = 'endWord = "cog", beginWord = "hit", wordList = ["hot","dot","dog","cog"]\n'
        stub = "class Solution {\npublic:\n  int ladderLength(string beginWord) {\n  }\n};\n"
        self.assertEqual(self.text("solve", input=case + stub + case), "4\n4\n")
        self.refuses("cut short", "solve", input=case.replace('"dog"', "..."))

    def test_tables_hold_the_same_cells_in_every_format(self):
        pairs = self.file(["hit cog", "hot zap"], "pairs.txt")
        for call, header, first in [
            (("distances", "hit", "cog", "hat", "--ladders"), "target steps status ladder",
             ["cog", 4, "ok", ["hit", "hot", "dot", "dog", "cog"]]),
            (("pairs", pairs), "begin target steps status", ["hit", "cog", 4, "ok"]),
            (("neighbors", "HIT", "dog"), "word neighbor", ["hit", "hot"]),
            (("components",), "component length size edges radius diameter first_word", [1, 3, 6, 8, 2, 3, "cog"]),
            (("words",), "word length degree component component_size eccentricity", ["at", 2, 0, 2, 1, 0]),
            (("words", "hot", "--columns", "core,frequency,closeness"), "core frequency closeness",
             [2, None, 0.555555555556]),
            (("hardest",), "length begin target steps", [3, "cog", "hot", 3]),
            (("hardest", "--moves", "substitute,insert-delete"), "length begin target steps", [None, "cog", "hot", 3]),
            (("histogram",), "steps pairs", [1, 8]),
            (("histogram", "--of", "degree"), "degree words", [0, 2]),
            (("histogram", "--of", "component-size"), "size components", [1, 2]),
            (("norms", "hit", "hot"),
             "word listed length frequency degree n spread old20 neighbor_frequency higher_neighbors clustering",
             ["hit", False, 3, None, 1, 1, 1, None, None, None, None]),
            (("network", "--length", 2), "scope words edges components isolated mean_degree mean_steps transitivity "
             "clustering assortativity communities modularity", ["all", 1, 0, 1, 1, 0, *[None] * 4, 1, None]),
            (("cuts", "--begin", "hit"), "word cut_off", ["hot", 1]),
            (("cuts", "--bridges", "--begin", "hit"), "word other cut_off", ["hit", "hot", 1]),
            (("puzzle", "--steps", 3, "--begin", "hot"), "begin target steps count ladder detours",
             ["hot", "cog", 3, "2", ["hot", "dot", "dog", "cog"], 1]),
        ]:
            with self.subTest(call):
                rows = self.json(*call, *self.words)
                self.assertEqual(list(rows[0].items()), list(zip(header.split(), first)))
                cells = [["" if value is None else " ".join(value) if isinstance(value, list) else cell(value)
                          for value in row.values()] for row in rows]
                for name, separator in (("tsv", "\t"), ("csv", ",")):
                    lines = self.text(*call, *self.words, "--format", name).splitlines()
                    self.assertEqual(list(csv.reader(lines, delimiter=separator)), [header.split()] + cells)
                if call[0] not in ("puzzle", "network"):
                    shown = [f"{value:.4f}" if isinstance(value, float) else " → ".join(value)
                             if isinstance(value, list) else cell(value) for value in first if value is not None]
                    lines = self.text(*call, *self.words).splitlines()
                    self.assertEqual(lines[0].split(), header.split())
                    self.assertEqual(re.split("  +", lines[1].strip(" █")), shown)

    def test_ladder(self):
        ladders = [["hit", "hot", "dot", "dog", "cog"], ["hit", "hot", "lot", "log", "cog"]]
        self.assertEqual(self.json("ladder", "hit", "cog", "--all", *self.words),
                         {"begin": "hit", "target": "cog", "status": "ok", "steps": 4, "count": "2",
                          "ladders": ladders})
        self.assertEqual(self.json("ladder", "hit", "zap", *self.words, status=1),
                         {"begin": "hit", "target": "zap", "status": "unreachable", "steps": None, "count": "0",
                          "ladders": []})
        cut = self.call("ladder", "hit", "cog", "--all", "--limit", 1, "--format", "csv", *self.words)
        self.assertEqual(cut.stdout, "begin,target,status,steps,count,ladder\nhit,cog,ok,4,2,hit hot dot dog cog\n")
        self.assertIn("--limit", cut.stderr)
        self.assertIn("--avoid", self.text("ladder", "hit", "cog", "--avoid", "cog", *self.words, status=1))
        self.assertIn("−s insert-delete", self.text("ladder", "hots", "hot", "--moves", "insert-delete", *self.words))

    def test_objects(self):
        self.assertEqual(self.json("check", "hit", "hot", *self.words),
                         {"valid": True, "steps": 1, "shortest": 1, "problem": None})
        self.assertFalse(self.json("check", "hot", "cog", *self.words, status=1)["valid"])
        extra = ("--extra", self.file(["hop", "hap"], "extra.txt"))
        self.assertEqual(self.json("connect", "hot", "zap", *extra, *self.words),
                         {"status": "ok", "steps": 3, "added": ["hop", "hap"], "ladder": ["hot", "hop", "hap", "zap"]})
        stats = self.json("stats", *self.words)
        self.assertEqual([group["length"] for group in stats.pop("by_length")], [2, 3])
        self.assertEqual(stats, {"words": 8, "edges": 8, "components": 3, "isolated": 2, "largest_component": 6,
                                 "max_degree": 3, "diameter": 3, "radius": 2, "eccentricities": [2, 0, 4, 2]})

    def test_solve(self):
        self.assertEqual(self.text("solve", input='"a" "b" ["b"]\n"a" "b" []\n'), "1\n0\n")

    def test_an_empty_table_is_still_a_table(self):
        self.assertEqual(self.json("cuts", *self.words), [])
        self.assertEqual(self.json("puzzle", "--steps", 9, *self.words, status=1), [])
        self.assertEqual(self.text("cuts", "--format", "csv", *self.words), "word,cut_off\n")

    def test_words_stay_text(self):
        call = ("words", "--columns", "word", "--any-chars", "-w", self.file(['a"\\,', "=1+1", "x", "y"]))
        self.assertEqual(self.text(*call, "--format", "csv").split()[1:3], ["'=1+1", '"a""\\,"'])
        self.assertEqual([row["word"] for row in self.json(*call)][:2], ["=1+1", 'a"\\,'])
        self.assertEqual(self.text("distances", "hot", "a\tb", "--any-chars", "--format", "tsv",
                                   *self.words).count("\t"), 4)

    def test_stats_fits_a_screen_and_a_puzzle_hides_its_answer(self):
        lines = self.text("stats").splitlines()
        self.assertLessEqual(len(lines), 24)
        self.assertLessEqual(max(map(len, lines)), 80)
        inner = self.json("puzzle")[0]["ladder"][2]
        self.assertNotIn(inner, self.text("puzzle").split())
        self.assertIn(inner, self.text("puzzle", "--reveal").split())

    def test_output_ignores_threads(self):
        call = ("words", "--length", "3-4", "--columns", "word,eccentricity,closeness,betweenness", "--format", "tsv")
        self.assertEqual(self.text(*call, "--threads", 1), self.text(*call, "--threads", 64))

    @unittest.skipUnless(os.path.exists("/usr/share/i18n/locales/tr_TR"), "it needs glibc's definitions of locales")
    def test_output_ignores_the_locale(self):
        subprocess.run(["localedef", "-i", "tr_TR", "-f", "ISO-8859-9", self.folder / "tr_TR"], check=True)
        turkish = {**os.environ, "LOCPATH": str(self.folder), "LC_ALL": "tr_TR"}
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env=turkish), b",\n")
        words = self.file(["word,count", "KIÇ,1234.5", "KIT,0.25"], "WORDS.CSV")
        self.assertEqual(self.text("words", "KIÇ", "-w", words, "--min-frequency", "0.5", "--format", "csv",
                                   "--columns", "word,frequency", env=turkish), "word,frequency\nkiç,1234.5\n")

    def test_notices_go_to_standard_error_unless_quiet(self):
        call = ("distances", "hit", "cog", "--avoid", "cog", *self.words)
        self.assertIn("--avoid", self.call(*call).stderr)
        self.assertEqual(self.call(*call, "-q").stderr, "")

    def test_wrong_calls_name_the_way_out(self):
        for cause, *call in [
            ("did you mean 'ladder'", "ladedr"), ("did you mean '--length'", "stats", "--lenght", "4"),
            ("did you mean '--limit'", "hardest", "--lim", "4"), ("--limit takes", "hardest", "--limit", "-1"),
            ("--words needs a value", "ladder", "a", "b", "--words", "--all"), ("BEGIN TARGET", "ladder", "a"),
            ("did you mean 'swap'", "stats", "--moves", "substitute,swop"), ("--length", "stats", "--length", "5-3"),
            ("did you mean 'degree'", "words", "--columns", "degre"), ("after -w", "stats", "list.txt"),
            ("only once", "pairs", "-", "-w", "-"), ("--extra", "connect", "a", "b"), ("--to", "export", "--from", "a"),
            ("twice", "stats", "--top", "1", "--top", "2"), ("--length", "stats", "--length", "99"),
            ("not in the built-in list", "words", "qqqq"), ("Usage",),
        ]:
            with self.subTest(call):
                self.refuses(cause, *call)

    def test_every_value_is_checked_before_the_list_is_read(self):
        # Reading this list would be an error of its own.
        empty = self.file([], "empty.txt")
        for cause, call in {
            "--resolution takes": "network --resolution -1", "--sample takes": "words --sample 1",
            "--size takes": "export --size 9x9", "exclude each other": "export --around a --component b",
            "go together": "export --to a", "--steps takes": "puzzle --steps 0", "need --sounds": "stats --stress",
            "--common-builtin": "puzzle --common list.txt --common-builtin", "no regular": "stats --pattern (",
            "only substitutions": "ladder a b --cost alphabet --moves swap", "--encoding": "stats --encoding none",
            "cannot read absent": "norms --targets absent", "--target": "hint a", "--language": "stats --language 7",
        }.items():
            with self.subTest(call):
                self.refuses(cause, *call.split(), "-w", empty)

    def test_every_command_has_help_with_an_example(self):
        listing = self.text("--help").split("Examples:")[0]
        names = re.findall(r"^  ([a-z]+)  ", listing, re.M)
        self.assertGreaterEqual(len(names), 19)
        for name in names:
            self.assertRegex(self.text(name, "--help"), f"Example:\n.*wordgraph {name}")
        self.assertRegex(self.text("--version"), r"^wordgraph \d+\.\d+\.\d+\n$")


if __name__ == "__main__":
    unittest.main()
