"""The package's answers are the program's."""
import inspect
import re
import subprocess
import sys
import unittest
import warnings
from pathlib import Path

import pandas

import wordgraph

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))
from program import CLASSIC, ROOT, ProgramTest  # noqa: E402


def plain(result):
    if not isinstance(result, pandas.DataFrame):
        return result
    return [
        {name: round(value, 9) if isinstance(value, float) else None if value is pandas.NA else value
         for name, value in row.items()}
        for row in result.to_dict("records")
    ]


class Results(ProgramTest):
    def setUp(self):
        super().setUp()
        self.list = self.file(
            f"{word} {count}" for count, word in enumerate([*CLASSIC, "null", "007", "cot", "lots"], 5)
        )
        self.graph = wordgraph.Graph(self.list, quiet=True)

    def test_every_command_is_a_method_with_its_options_and_its_answer(self):
        extra = self.file(["hop", "hip"], "extra.txt")
        pairs = self.file(["hit cog", "null 007"], "pairs.txt")
        cases = self.file(['"hit" "hot" ["hot"]'], "cases.txt")
        graph = self.graph
        answers = {
            "ladder hit cog --slack 1": graph.ladder("hit", "cog", slack=1),
            "ladder hit zap --cost rarity": graph.ladder("hit", "zap", cost="rarity"),
            "distances hit cog null zap --ladders": graph.distances("hit", ["cog", "null"], "zap", ladders=True),
            f"pairs {pairs} --ladders": graph.pairs([("hit", "cog"), ("null", "007")], ladders=True),
            "neighbors hit dog": graph.neighbors("hit", "dog"),
            "stats --begin hit": graph.stats(begin="hit"),
            "components --min-size 2": graph.components(min_size=2),
            "words --begin hot": graph.words(begin="hot"),
            "norms hit hot hit": graph.norms(targets=pandas.Series(["hit", "hot", "hit"])),
            "network --seed 2": graph.network(seed=2),
            "hardest --limit 2": graph.hardest(limit=2),
            "histogram --of degree": graph.histogram(of="degree"),
            "cuts --bridges --begin hit": graph.cuts(bridges=True, begin="hit"),
            "puzzle --steps 1-2 --count 3 --target dog": graph.puzzle(steps=range(1, 3), count=3, target="dog"),
            "chain --steps 3 --count 2": graph.chain(steps=3, count=2),
            "check hit hot": graph.check(["hit", "hot"]),
            "hint hit --target cog": graph.hint("hit", target="cog"),
            f"connect hot hip --extra {extra}": graph.connect("hot", "hip", extra=["hop", "hip"]),
        }
        for call, answer in answers.items():
            expected = self.json(*call.split(), "-w", self.list, status=None)
            for row in expected if isinstance(expected, list) else [expected]:
                row.update(
                    {
                        name: int(value) if name == "count" else round(value, 9)
                        for name, value in row.items()
                        if name == "count" or isinstance(value, float)
                    }
                )
            self.assertEqual(plain(answer), expected, call)
        self.assertEqual((graph.solve(cases), graph.solve([("a", "b", ["c"])], rules="leetcode-433")), ([1], [-1]))
        self.assertEqual(
            graph.export(from_="hit", to=["cog", "dot"], format="graphml"),
            self.text("export", "--from", "hit", "--to", "cog", "--to", "dot", "--format", "graphml", "-w", self.list),
        )

        only_for_terminals = {"output", "bom", "help", "version", "format", "reveal"}
        only_for_sheets = {"title", "clues", "instructions", "labels"}
        for command in re.findall(r"^  ([a-z]+)  ", self.text("--help"), re.M):
            keywords = {
                name.strip("_").replace("_", "-")
                for method in (getattr(graph, command), wordgraph.Graph)
                for name in inspect.signature(method).parameters
            }
            options = set(re.findall(r"^  (?:-., )?--([a-z-]+)", self.text(command, "--help"), re.M))
            self.assertEqual(options - keywords - only_for_terminals - only_for_sheets, set(), command)

    def test_columns_are_typed(self):
        table = self.graph.norms(["007", "zzz"], columns=["word", "listed", "frequency", "component"])
        self.assertEqual([str(dtype) for dtype in table.dtypes], ["string", "boolean", "Float64", "Int64"])
        self.assertEqual(table.values.tolist(), [["007", True, 12, 2], ["zzz", False, pandas.NA, pandas.NA]])
        self.assertIs(self.graph.distances("hot", "007", ladders=True)["ladder"][0], pandas.NA)
        matrix = self.graph.matrix(["hot", "007", "hot"], begins=["hit"])
        self.assertEqual(
            (list(matrix.index), list(matrix.columns), matrix.values.tolist()),
            (["hit"], ["hot", "007", "hot"], [[1, pandas.NA, 1]]),
        )

    def test_no_words_are_not_all_words(self):
        for table in (
            self.graph.distances("hot", []),
            self.graph.words([]),
            self.graph.norms(targets=[]),
            self.graph.matrix([]),
            self.graph.pairs([]),
            self.graph.neighbors([]),
        ):
            self.assertEqual(len(table), 0)
        self.assertEqual(len(wordgraph.Graph([])), 0)

    def test_lists_come_from_any_iterable(self):
        counts = {"cat": 3, "Cot": 9.5, "cut": 1}
        for graph in (
            wordgraph.Graph(counts, case="fold"),
            wordgraph.Graph(iter(["cat", "cot", "cut"]), frequencies=pandas.Series(counts)),
        ):
            self.assertEqual(
                graph.words(columns="word,frequency").values.tolist(), [["cat", 3], ["cot", 9.5], ["cut", 1]]
            )
        self.assertEqual(len(wordgraph.Graph([self.file(["a"], "a.txt"), self.file(["b"], "b.txt")], exclude={"b"})), 1)
        sounds = wordgraph.Graph({"cat": "K AE T", "cot": ["K", "AA", "T"], "cut": "K AH T"}, sounds=True, quiet=True)
        self.assertEqual(sorted(sounds.puzzle(steps=1, common=["cat", "cut"])["ladder"][0]), ["cat", "cut"])
        for variants in (["R IY D", "R EH D"], [["R", "IY", "D"], ["R", "EH", "D"]]):
            sounds = wordgraph.Graph(pandas.Series({"read": variants}), sounds=True, first_variant=False, quiet=True)
            self.assertEqual(list(sounds.words()["word"]), ["read", "read(2)"])
        self.assertEqual(self.graph.pairs(pandas.DataFrame({"Target": ["hot"], "Begin": ["hit"]}))["steps"][0], 1)
        first = self.graph.puzzle(steps=2, count=2)
        later = self.graph.puzzle(steps=2, count=99, not_in=first)
        self.assertEqual(len(later) + 2, len(self.graph.puzzle(steps=2, count=99)))

    def test_other_libraries_get_the_same_graph(self):
        links = {(link["source"], link["target"]) for link in self.json("export", "-w", self.list)["links"]}
        networkx, igraph = self.graph.to_networkx(), self.graph.to_igraph(columns=["closeness"])
        self.assertEqual(set(networkx.edges), links)
        self.assertEqual(networkx.nodes["007"], {"degree": 0, "component": 2, "eccentricity": 0})
        self.assertEqual({(edge.source_vertex["name"], edge.target_vertex["name"]) for edge in igraph.es}, links)
        self.assertIsNone(igraph.vs.find("null")["closeness"])

    def test_pictures_and_pages_show_and_save(self):
        picture = self.graph.picture(around="hit", size=(600, 400))
        self.assertRegex(picture._repr_svg_(), "(?s)^<svg.*>hit</text>")
        self.assertEqual(picture._repr_png_()[:4], b"\x89PNG")
        picture.save(self.folder / "a.PNG")
        self.assertEqual((self.folder / "a.PNG").read_bytes()[:4], b"\x89PNG")
        self.assertRegex(self.graph.explorer(title='"<')._repr_html_(), r'^<iframe [^<>]* srcdoc="[^"<]*"></iframe>$')
        self.graph.worksheet(steps=2).save(self.folder / "sheet.html")
        self.assertEqual(
            (self.folder / "sheet.html").read_text(),
            self.text("puzzle", "--steps", 2, "--format", "html", "-w", self.list),
        )

    def test_own_ladders_and_clues_need_no_file(self):
        self.graph.sheet(["hot dot dog"], clues={"dot": "a spot, say"}).save(self.folder / "sheet.html")
        clues = self.file(["dot\ta spot, say"], "clues.txt")
        self.assertEqual((self.folder / "sheet.html").read_text(),
                         self.text("sheet", self.file(["hot dot dog"], "mine.txt"), "--clues", clues, "-w", self.list))

    def test_the_recipe_for_spreading_activation_loses_none(self):
        recipe, = re.findall(r"```python\n(.*?)```", (ROOT / "docs/research.md").read_text(encoding="utf-8"), re.S)
        names = {"graph": wordgraph.Graph(length=4), "pandas": pandas}
        exec(recipe, names)
        self.assertAlmostEqual(names["activation"].sum(), 100)
        self.assertEqual(names["activation"].idxmax(), "cold")

    def test_notices_are_warnings_at_the_callers_line(self):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            wordgraph.Graph(["pan", "x-ray"]).ladder("pan", "pan", limit=2)
        self.assertEqual({(notice.category, notice.filename) for notice in caught}, {(wordgraph.Notice, __file__)})
        self.assertIn("any_chars=True", str(caught[0].message))
        self.assertIn("all=True", str(caught[1].message))

    def test_the_manuals_examples_run(self):
        page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
        session = self.file(re.findall(r"```pycon\n(.*?)```", page, re.S), "session.txt")
        subprocess.run(
            [sys.executable, "-m", "doctest", "-o", "NORMALIZE_WHITESPACE", session], cwd=self.folder, check=True
        )
        dictionary = self.file(f"w{a}{b} {a} {b}" for a in "BDFG" for b in "AEIOU")
        subprocess.run(
            [
                sys.executable,
                "-W",
                "error::UserWarning",
                "-W",
                f"ignore:{dictionary}",
                ROOT / "tools/python/examples/robustness.py",
                dictionary,
                "plot.png",
            ],
            cwd=self.folder,
            check=True,
        )
        self.assertGreater((self.folder / "plot.png").stat().st_size, 10_000)


if __name__ == "__main__":
    unittest.main()
