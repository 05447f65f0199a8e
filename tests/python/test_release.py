"""The Python names as a program for release 1.2 uses them. A change to this file needs its upgrade step in
docs/changelog.md. The columns and keys are the program's, which are pinned beside its other tests."""
import inspect
import unittest

import pandas

import wordgraph

SHOWN = "common common_top common_builtin hide"
SHEET = "title clues instructions labels"
PUZZLE = f"steps count seed unique cycle keep ends target_column not_in begin target {SHOWN}"
CHAIN = f"steps count seed begin {SHOWN}"
SELECTION = "from_ to around depth component color columns title force begin sample seed resolution"
# For each method: its operands, and its keywords but for threads and quiet.
METHODS = {
    "__init__": ("words", "length exclude avoid only alphabet top min_frequency moves letters case any_chars encoding "
                 "column pattern frequency_column frequencies frequency_scale expand max_words language ignore_accents "
                 "digraphs sounds sound_column notation stress first_variant homophones max_edges begin"),
    "baseline": ("", "runs sample order seed"),
    "chain": ("", CHAIN),
    "chain_worksheet": ("", f"{CHAIN} {SHEET}"),
    "check": ("*words", ""),
    "components": ("", "min_size begin"),
    "connect": ("begin target", "extra"),
    "contrasts": ("", "weighted"),
    "cuts": ("", "bridges begin"),
    "distances": ("begin *words", "targets target_column max_steps nearest ladders keep_index"),
    "edges": ("", "contrast position begin"),
    "explorer": ("", SELECTION),
    "export": ("", f"{SELECTION} size direction font format output"),
    "hardest": ("", "limit begin"),
    "hint": ("*words", f"target {SHOWN}"),
    "histogram": ("", "of begin"),
    "joins": ("", "extra"),
    "ladder": ("begin target", "all slack limit prefer_common cost"),
    "matrix": ("*words", "targets begins target_column keep_index"),
    "neighbors": ("*words", "keep_index"),
    "network": ("", "begin sample seed resolution"),
    "norms": ("*words", "targets target_column columns sample seed resolution keep_index"),
    "pairs": ("file", "ladders keep_index"),
    "picture": ("", f"{SELECTION} size direction font"),
    "pseudowords": ("*words", "targets target_column count match not_in order seed keep_index"),
    "puzzle": ("", PUZZLE),
    "sheet": ("file", f"any_words {SHEET}"),
    "solve": ("file", "rules encoding"),
    "stats": ("", "begin"),
    "to_igraph": ("columns", ""),
    "to_networkx": ("columns", ""),
    "words": ("*words", "columns begin sample seed resolution keep_index"),
    "worksheet": ("", f"{PUZZLE} {SHEET}"),
}


class Release(unittest.TestCase):
    def test_names_operands_and_keywords(self):
        self.assertLessEqual({"Error", "Graph", "Notice", "Page", "Picture", "solution"}, set(wordgraph.__all__))
        self.assertTrue(issubclass(wordgraph.Error, ValueError) and issubclass(wordgraph.Notice, UserWarning))
        self.assertEqual(wordgraph.solution(begin="a", target="b", words=["b"]), 1)
        for name, (operands, keywords) in METHODS.items():
            _, *found = inspect.signature(getattr(wordgraph.Graph, name)).parameters.values()
            positional = [one for one in found if one.kind != one.KEYWORD_ONLY]
            self.assertEqual([str(one).partition(":")[0] for one in positional], operands.split(), name)
            general = [] if name.startswith("to_") else ["threads", "quiet"]
            self.assertLessEqual({*keywords.split(), *general}, {one.name for one in found}, name)

    def test_kinds_of_results(self):
        graph = wordgraph.Graph({"cat": 3, "cot": 2, "cog": 1}, length="3-4", top="9")
        self.assertEqual((len(graph), "cat" in graph, graph.ladder("cat", "cog")["count"]), (3, True, 1))
        for result, kind in (
            (graph.stats(), dict), (graph.hint("cat", target="cog"), dict), (graph.check("cat"), dict),
            (graph.connect("cat", "cog", extra=["dog"]), dict), (graph.solve([("a", "b", ["b"])]), list),
            (graph.export(), str), (graph.export(format="png"), bytes), (graph.picture(), wordgraph.Picture),
            (graph.explorer(), wordgraph.Page), (graph.worksheet(steps=2), wordgraph.Page),
        ):
            self.assertIsInstance(result, kind)
        for table, types in (
            (graph.puzzle(steps=2), "string string Int64 object object Int64"),
            (graph.norms("cat", columns=["listed", "frequency", "homophones"]), "boolean Float64 object"),
            (graph.matrix("cat"), "Int32"),
        ):
            self.assertEqual(list(map(str, table.dtypes))[:len(types.split())], types.split())
        self.assertEqual(list(graph.matrix(pandas.Series(["cot"], index=[4])).index), ["cot"])


if __name__ == "__main__":
    unittest.main()
