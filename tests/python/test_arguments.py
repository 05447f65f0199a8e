"""Every argument takes what its annotation says, and nothing else."""
import inspect
import tempfile
import unittest
import warnings
from pathlib import Path

import numpy
import pandas

import wordgraph

WORDS = {"hot": 3, "dot": 2, "dog": 1}
# What each method needs for an answer.
NEEDED = {
    "Graph": {"words": WORDS},
    "solution": {"begin": "hot", "target": "dot", "words": ["dot"]},
    "ladder": {"begin": "hot", "target": "dog"},
    "distances": {"begin": "hot"},
    "pairs": {"file": [("hot", "dog")]},
    "solve": {"file": [("hot", "dot", ["dot"])]},
    "hint": {"target": "dog"},
    "connect": {"begin": "hot", "target": "cog", "extra": ["cog"]},
    "joins": {"extra": ["cog"]},
    "baseline": {"runs": 1},
    "pseudowords": {"not_in": ["dog"]},
    "puzzle": {"steps": 1},
    "worksheet": {"steps": 1},
    "chain": {"steps": 1},
    "chain_worksheet": {"steps": 1},
    "sheet": {"file": ["hot dot"]},
}
SPOKEN = {"words": {"hot": "H O T"}, "sounds": True}
# A value for each keyword whose type alone gives none, and what must go with some.
GOOD = {
    "length": 3, "steps": (1, 2), "size": (400, 300), "encoding": "utf-8", "language": "en", "moves": ["swap"],
    "columns": ["word"], "digraphs": ["ch"], "exclude": ["dog"], "hide": ["dog"], "ends": ["hot", "dot"],
    "common": ["hot", "dot"], "frequencies": {"hot": 1}, "not_in": [("hot", "dog")], "to": ["dog"], "avoid": ["dog"],
    "column": 1, "frequency_column": "none", "sound_column": 2, "target_column": 1, "pattern": ".+",
    "only": ["hot", "dot"], "alphabet": ["h", "o", "t"], "contrast": ["h,d"], "position": "last", "separator": "|",
    "match": ["n"], "keep": [("hot", "dot")], "clues": {"dot": "a spot"}, "labels": ["a", "b", "c"],
    "start": "2027-01-31", "shape": ["CVC"], "taught": ["hotd"], "focus": ["o"],
}
TABLE = {"words": pandas.DataFrame({"word": ["hot"], "ipa": ["h o t"]})}
COMPANIONS = {
    "from_": {"to": "dog"}, "to": {"from_": "hot"}, "depth": {"around": "hot"}, "stress": SPOKEN, "sounds": SPOKEN,
    "first_variant": SPOKEN, "homophones": SPOKEN, "column": TABLE, "pattern": TABLE, "expand": TABLE,
    "sound_column": {**TABLE, "sounds": True}, "notation": SPOKEN, "all_variants": SPOKEN, "ignore_tones": SPOKEN,
}
# Odd values by kind. One may pass only where the annotation has that kind.
ODD = {
    "truth": [True, numpy.True_],
    "number": [-1, 2**70, 10**400, 2.5, float("nan")],
    "text": ["", "\0", "x" * 5000],
    "several": [[], [[]], (3, 1), range(0), {"hot": "x"}, {3, 6}],
    "frame": [pandas.DataFrame({"a": ["hot"]})],
    "never": ["\ud800", b"hot", [None], [("hot", None)], object(), 1j],
}


def kinds_of(parameter):
    annotation = getattr(parameter.annotation, "__name__", str(parameter.annotation))
    if annotation.startswith("bool"):
        return {"truth", "number"}
    if "DataFrame" in annotation or "Iterable" in annotation:
        extra = "frame" if "DataFrame" in annotation else "number" if parameter.name == "digraphs" else "text"
        return {"text", "several", extra}
    return {"str": {"text", "number"}, "float": {"number"}, "Path": {"text"}}.get(annotation.split(" ")[0], set())


def good_value(parameter, needed):
    annotation = str(parameter.annotation)
    if annotation.startswith("Literal"):
        return annotation.split("'")[1]
    by_type = {"bool": True, "int": 2, "float": 1.5, "str": "dot"}.get(annotation.split(" ")[0], ["dot"])
    return needed.get(parameter.name, GOOD.get(parameter.name, by_type))


class Arguments(unittest.TestCase):
    def test_any_value_of_any_argument_is_taken_or_refused_as_its_type_says(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        graph = wordgraph.Graph(WORDS, quiet=True)
        methods = {name: getattr(graph, name) for name in dir(graph) if name[0] != "_"}
        for name, method in {**methods, "Graph": wordgraph.Graph, "solution": wordgraph.solution}.items():
            parameters = inspect.signature(method).parameters.values()
            has_words = any(one.kind == one.VAR_POSITIONAL for one in parameters)
            for parameter in parameters:
                needed = {**NEEDED.get(name, {}), **COMPANIONS.get(parameter.name, {})}

                def call(value):
                    is_words = parameter.kind == parameter.VAR_POSITIONAL
                    keywords = needed if is_words else {**needed, parameter.name: value}
                    first = [keywords[key] for key in keywords if has_words and (name, key) == ("distances", "begin")]
                    others = {key: keywords[key] for key in keywords if not (first and key == "begin")}
                    method(*first, *[value if is_words else "hot"] * has_words, **others)

                with self.subTest(f"{name}({parameter.name}=)"), warnings.catch_warnings():
                    warnings.simplefilter("ignore", wordgraph.Notice)
                    is_output = parameter.name in ("output", "record")
                    call(Path(scratch.name, "a.dot") if is_output else good_value(parameter, needed))
                    for kind, values in ODD.items():
                        may_pass = kind in kinds_of(parameter)
                        # A text or bytes would be a file's name.
                        for value in (one for one in values if not (is_output and isinstance(one, str | bytes))):
                            try:
                                call(value)
                            except wordgraph.Error:
                                continue
                            self.assertTrue(may_pass, f"it took {value!r:.60}")

    def test_a_number_is_its_value_in_any_type(self):
        graph = wordgraph.Graph(length=4)
        expected = graph.distances("cold", max_steps=2)
        for two in (2.0, numpy.float32(2), numpy.int8(2), "2"):
            self.assertTrue(graph.distances("cold", max_steps=two, threads=two).equals(expected))
        for ends in ((3.0, 4), [3, 4], range(3, 5), numpy.array([3, 4]), "3-4"):
            self.assertEqual([row["length"] for row in wordgraph.Graph(length=ends).stats()["by_length"]], [3, 4])

    def test_what_has_gaps_or_no_order_is_no_range(self):
        for ends in ({3, 6}, frozenset([3]), range(3, 7, 3), range(6, 2, -1), pandas.RangeIndex(3, 7, 3), [3, 4, 6]):
            with self.assertRaisesRegex(wordgraph.Error, "length"):
                wordgraph.Graph(length=ends)

    def test_numpy_values_raise_no_warning(self):
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            counted = wordgraph.Graph({"hot": numpy.float32(2.5), "x-ray": numpy.float16(1)}, quiet=numpy.True_)
            spoken = wordgraph.Graph({"cat": "K AE T"}, sounds=numpy.True_, stress=numpy.False_, quiet=True)
        self.assertEqual(counted.words(columns="frequency").values.tolist(), [[2.5]])
        self.assertEqual(spoken.words()["sounds"][0], "K AE T")

    def test_help_defines_each_column(self):
        graph = wordgraph.Graph(WORDS)
        for method in (graph.norms, graph.words, graph.network, graph.components, graph.stats, graph.hardest):
            for column in method():
                self.assertRegex(inspect.getdoc(method).partition("Columns:")[2], rf"\n +{column}: \w")


if __name__ == "__main__":
    unittest.main()
