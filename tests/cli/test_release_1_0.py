"""The command line of release 1.0, as a script of that time uses it. If this has to change, the change
breaks such scripts."""
import unittest

from release import ReleaseTest

GENERAL = "-o --output --threads -q --quiet -h --help --version"
LIST = ("-w --words --length --exclude --avoid --top --min-frequency --any-chars --encoding --column --max-edges "
        "--moves=substitute,insert-delete,swap,anagram --letters=grapheme,jamo --case=auto,fold,lower,keep")
FORMAT = "--format=text,tsv,csv,json"
OPTIONS = {
    "ladder": "--all --limit --prefer-common", "distances": "--targets --ladders", "pairs": "", "neighbors": "",
    "solve": "--encoding", "stats": "--begin", "components": "--min-size --begin", "hardest": "--limit --begin",
    "words": "--begin --columns=word,length,degree,component,component_size,eccentricity,frequency,clustering,"
             "closeness,betweenness,core",
    "histogram": "--begin", "cuts": "--bridges --begin", "check": "", "connect": "--extra",
    "puzzle": "--steps --count --seed --unique --common --common-top --reveal --begin",
    "export": "--from --to --around --depth --component --font --force --begin "
              "--color=auto,distance,eccentricity,component,degree,none --format=dot,graphml,json,tsv,csv,svg,png,pdf",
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
}
LADDER = {"begin": "bat", "target": "cot", "status": "ok", "steps": 2, "count": "1"}
CHECK = {"valid": True, "steps": 2, "shortest": 1, "problem": None}
CONNECT = {"status": "ok", "steps": 1, "added": ["dog"], "ladder": ["cog", "dog"]}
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
}


class Release(ReleaseTest):
    def test_options_and_their_values(self):
        for command, own in OPTIONS.items():
            shared = f"{GENERAL} {LIST * (command != 'solve')} {FORMAT * (command != 'export')}"
            self.assert_offers(command, f"{own} {shared}")

    def test_tables(self):
        self.assert_tables(TABLES)

    def test_records(self):
        self.assert_records(RECORDS)

    def test_solve_gives_bare_numbers(self):
        for name in ("text", "tsv", "csv", "json"):
            self.assertEqual(self.text("solve", "--format", name, input='"a" "b" ["b"]\n"a" "b" []\n'), "1\n0\n")

    def test_exit_statuses(self):
        for call in ("ladder cat emu", "connect cat emu --extra extra.txt", "check cat cog", "puzzle --steps 4",
                     "export --from cat --to emu"):
            self.call(*call.split(), *self.words, status=1)
        for call in ("ladder cat", "stats --top 0", "stats --exclude absent.txt", "stats --max-edges 4"):
            self.call(*call.split(), *self.words, status=2)


if __name__ == "__main__":
    unittest.main()
