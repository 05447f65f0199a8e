"""The command line as a script for release 1.2 uses it. Later columns, keys, options and values may follow these.
A change to this file needs its upgrade step in docs/changelog.md."""
import csv
import re
import unittest

from program import ProgramTest

GENERAL = "-o --output --bom --threads -q --quiet -h --help --version"
LIST = ("-w --words --length --exclude --avoid --only --alphabet --top --min-frequency --any-chars --encoding --column "
        "--max-edges --moves=substitute,insert-delete,swap,anagram --letters=grapheme,jamo --case=auto,fold,lower,keep "
        "--pattern --frequency-column --frequencies --frequency-scale=auto,linear,log --expand --max-words --language "
        "--ignore-accents --digraphs --sounds --sound-column --notation=auto,symbols,arpabet,ipa,xsampa --stress "
        "--first-variant --homophones=merge,separate")
NUMERIC = ("length,degree,component,component_size,eccentricity,frequency,clustering,closeness,betweenness,core,n,"
           "spread,old20,neighbor_frequency,higher_neighbors,community,own_frequency,additions,deletions,swaps,"
           "log_neighbor_frequency,segment_probability,biphone_probability")
MEASURES = f"--sample --seed --resolution --columns=word,listed,sounds,homophones,neighbors,{NUMERIC}"
TARGETS = "--targets --target-column"
SHOWN = "--common --common-top --common-builtin --hide"
SHEET = "--title --clues --instructions --labels --format=html"
OPTIONS = {
    "ladder": "--all --limit --prefer-common --slack --cost=alphabet,rarity",
    "distances": f"{TARGETS} --ladders --max-steps --nearest", "matrix": f"{TARGETS} --begins", "pairs": "--ladders",
    "neighbors": "", "solve": "--encoding --rules=classic,leetcode-127,leetcode-433", "stats": "--begin",
    "components": "--min-size --begin", "hardest": "--limit --begin", "cuts": "--bridges --begin",
    "words": f"--begin {MEASURES}", "norms": f"{TARGETS} {MEASURES}", "network": "--begin --sample --seed --resolution",
    "histogram": "--begin --of=steps,degree,component-size,letter", "check": "", "connect": "--extra",
    "edges": "--contrast --position --begin", "contrasts": "--weighted", "joins": "--extra",
    "baseline": "--runs --sample --order --seed", "pseudowords": f"{TARGETS} --count --match --not-in --order --seed",
    "puzzle": f"--steps --count --seed --unique --cycle --keep --ends --target-column --not-in --reveal --begin "
              f"--target {SHOWN} {SHEET}",
    "chain": f"--steps --count --seed --begin {SHOWN} {SHEET}", "sheet": f"--any-words {SHEET}",
    "hint": f"--target --reveal {SHOWN}",
    "export": f"--from --to --around --depth --component --font --force --begin --title --size --direction=right,down "
              f"--color=auto,distance,none,{NUMERIC} --format=dot,graphml,json,tsv,csv,svg,png,pdf,html {MEASURES}",
}
SUMMARY = {"words": 6, "edges": 5, "components": 2, "isolated": 1, "largest_component": 5, "max_degree": 3,
           "diameter": 3, "radius": 2}
# For each call, its first row.
TABLES = {
    "distances mat cot --ladders": {"target": "cot", "steps": 2, "status": "ok", "ladder": ["mat", "cat", "cot"]},
    "distances cat cats": {"target": "cats", "steps": None, "status": "different-length"},
    "distances cat mat": {"target": "mat", "steps": None, "status": "not-in-list"},
    "pairs pairs.txt": {"begin": "cat", "target": "emu", "steps": None, "status": "unreachable"},
    "neighbors cog": {"word": "cog", "neighbor": "cot"},
    "components": {"component": 1, "length": 3, "size": 5, "edges": 5, "radius": 2, "diameter": 3, "first_word": "bat"},
    "words": {"word": "bat", "length": 3, "degree": 2, "component": 1, "component_size": 5, "eccentricity": 3},
    "words cat --columns frequency,clustering,closeness,betweenness,core":
        {"frequency": 9, "clustering": 0.333333333333, "closeness": 0.8, "betweenness": 4, "core": 2},
    "hardest": {"length": 3, "begin": "bat", "target": "cog", "steps": 3},
    "histogram": {"steps": 1, "pairs": 5},
    "cuts": {"word": "cat", "cut_off": 2},
    "cuts --bridges": {"word": "cat", "other": "cot", "cut_off": 2},
    "puzzle --begin hat --steps 3":
        {"begin": "hat", "target": "cog", "steps": 3, "count": "1", "ladder": ["hat", "cat", "cot", "cog"]},
    "distances bat cog cot --nearest 1 --max-steps 3": {"target": "cot", "steps": 2, "status": "ok"},
    "pairs pairs.txt --ladders":
        {"begin": "cat", "target": "emu", "steps": None, "status": "unreachable", "ladder": None},
    "norms hat": {"word": "hat", "listed": True, "length": 3, "frequency": 5, "degree": 2, "n": 2, "spread": 1,
                  "old20": None, "neighbor_frequency": 6.5, "higher_neighbors": 1, "clustering": 1},
    "words cat --columns community,sounds,homophones": {"community": 1, "sounds": None, "homophones": None},
    "network": {"scope": "all", "words": 6, "edges": 5, "components": 2, "isolated": 1, "mean_degree": 1.66666666667,
                "mean_steps": 1.7, "transitivity": 0.5, "clustering": 0.583333333333,
                "assortativity": -0.111111111111, "communities": 3, "modularity": 0.22},
    "histogram --of degree": {"degree": 0, "words": 1},
    "histogram --of component-size": {"size": 1, "components": 1},
    "puzzle --begin hat --target cog": {"begin": "hat", "target": "cog", "steps": 3, "count": "1",
                                        "ladder": ["hat", "cat", "cot", "cog"], "detours": 0},
    "histogram --of letter": {"letter": "a", "words": 3},
    "edges": {"word": "bat", "other": "cat", "move": "substitute", "position": 1, "letter": "b", "other_letter": "c"},
    "contrasts": {"letter": "a", "other_letter": "o", "pairs": 1, "entropy_loss": 0.333333333333},
    "joins --extra joining.txt --avoid cot":
        {"word": "cag", "degree": 2, "components": 2, "attached": 1},
    "baseline --runs 2 --order 0": {"figure": "edges", "observed": 5},
    "pseudowords cat": {"stimulus": "cat", "pseudoword": None, "length": None, "n": None, "old20": None},
    "chain --steps 2 --begin cog": {"begin": "cog", "target": "cat", "steps": 2, "ladder": ["cog", "cot", "cat"]},
}
LADDER = {"begin": "bat", "target": "cot", "status": "ok", "steps": 2, "count": "1"}
CHECK = {"valid": True, "steps": 2, "shortest": 1, "problem": None}
CONNECT = {"status": "ok", "steps": 1, "added": ["dog"], "ladder": ["cog", "dog"]}
HINT = {"valid": True, "problem": None, "steps": 1, "steps_left": 2, "wasted": 1, "position": 1, "next": "cat"}
ONE_STEP = {"begin": "bat", "target": "cat", "status": "ok", "steps": 1, "count": "1"}
# For each call, its object and its first row.
RECORDS = {
    "ladder bat cot": ({**LADDER, "ladders": [["bat", "cat", "cot"]]}, {**LADDER, "ladder": "bat cat cot"}),
    "check bat hat cat": (CHECK, CHECK),
    "connect cog dog --extra extra.txt": (CONNECT, CONNECT),
    "stats": ({**SUMMARY, "eccentricities": [1, 0, 2, 3],
               "by_length": [{"length": 3, **SUMMARY, "eccentricities": [1, 0, 2, 3]}]}, {"length": 3, **SUMMARY}),
    "export --from cot --to cog": (
        {"directed": False, "multigraph": False, "links": [{"source": "cot", "target": "cog"}],
         "nodes": [{"id": "cog", "degree": 1, "component": 1, "eccentricity": 3, "distance": 1},
                   {"id": "cot", "degree": 2, "component": 1, "eccentricity": 2, "distance": 0}]},
        {"source": "cot", "target": "cog"}),
    "hint bat hat --target cot": (HINT, HINT),
    "ladder bat cat --slack 1": ({**ONE_STEP, "ladders": [["bat", "cat"], ["bat", "hat", "cat"]]},
                                 {**ONE_STEP, "ladder": "bat cat"}),
    "ladder bat cat --cost alphabet": ({**ONE_STEP, "cost": 1, "ladders": [["bat", "cat"]]},
                                       {**ONE_STEP, "ladder": "bat cat", "cost": 1}),
    "matrix cog emu --begins extra.txt": ({"begins": ["dog"], "targets": ["cog", "emu"], "steps": [[1, None]]},
                                          {"begin": "dog", "cog": 1, "emu": None}),
}


def cell(value):
    if isinstance(value, list):
        return " ".join(value)
    return "" if value is None else str(value).lower()


class Release(ProgramTest):
    def setUp(self):
        super().setUp()
        self.words = ("-w", self.file(["word,count", "cat,9", "bat,4", "hat,5", "cot,3", "cog,2", "emu,1"]))
        self.file(["cat emu"], "pairs.txt")
        self.file(["dog"], "extra.txt")
        self.file(["cag"], "joining.txt")

    def assert_holds(self, found, old):
        if isinstance(old, dict):
            for key, value in old.items():
                self.assert_holds(found[key], value)
        elif isinstance(old, list):
            self.assertEqual(len(found), len(old))
            for pair in zip(found, old):
                self.assert_holds(*pair)
        else:
            self.assertEqual((type(found), found), (type(old), old))

    def assert_first_row(self, call, row):
        for name, separator in (("tsv", "\t"), ("csv", ",")):
            lines = self.text(*call.split(), *self.words, "--format", name).splitlines()
            found = [cells[:len(row)] for cells in csv.reader(lines[:2], delimiter=separator)]
            self.assertEqual(found, [list(row), [cell(value) for value in row.values()]])

    def assert_offers(self, command, options):
        """Each is a name, with any values after an equals sign."""
        offered = {}
        for entry in re.split(r"\n  (?=-)", self.text(command, "--help"))[1:]:
            values = re.search(r"Values: (.*?)\.", " ".join(entry.split()))
            for name in re.match(r"(-\w, )?\S+", entry)[0].split(", "):
                offered[name] = set(values[1].split(", ")) if values else set()
        for option in options.split():
            name, _, values = option.partition("=")
            self.assertIn(name, offered, command)
            self.assertLessEqual(set(filter(None, values.split(","))), offered[name], command)

    def test_options_and_their_values(self):
        for command, own in OPTIONS.items():
            formats = "" if command in ("export", "sheet") else "--format=text,tsv,csv,json"
            self.assert_offers(command, f"{own} {GENERAL} {LIST * (command != 'solve')} {formats}")

    def test_tables(self):
        for call, row in TABLES.items():
            with self.subTest(call):
                self.assert_holds(self.json(*call.split(), *self.words)[0], row)
                self.assert_first_row(call, row)

    def test_records(self):
        for call, (record, row) in RECORDS.items():
            with self.subTest(call):
                self.assert_holds(self.json(*call.split(), *self.words), record)
                self.assert_first_row(call, row)

    def test_solve_gives_bare_numbers(self):
        for name in ("text", "tsv", "csv", "json"):
            self.assertEqual(self.text("solve", "--format", name, input='"a" "b" ["b"]\n"a" "b" []\n'), "1\n0\n")

    def test_exit_statuses(self):
        for call in ("ladder cat emu", "connect cat emu --extra extra.txt", "check cat cog", "puzzle --steps 4",
                     "export --from cat --to emu", "hint cat --target emu", "hint cat cog --target cot",
                     "puzzle --steps 4 --format html", "chain --steps 9"):
            self.call(*call.split(), *self.words, status=1)
        for call in ("ladder cat", "stats --top 0", "stats --exclude absent.txt", "stats --max-edges 4", "hint cat",
                     "stats --stress"):
            self.call(*call.split(), *self.words, status=2)


if __name__ == "__main__":
    unittest.main()
