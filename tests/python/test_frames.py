"""Data frames go in as their files would, and results line up with them."""
import io
import json
import tempfile
import unittest
import warnings
from pathlib import Path

import networkx
import pandas

import wordgraph

LEXICON = pandas.DataFrame({
    "form": ["cat", "cot", "dot", "dog", "null", "caught"],
    "said": ["k a t", "k o t", "d o t", "d o g", "n u l", "k o t"],
    "n": [5, 0.001, 1.234, 9, None, 1e20],
    "tag": list("abcabc"),
})
STIMULI = pandas.DataFrame({"item": ["dog", "cat", "zzz", "cat"], "rt": [1, 2, 3, 4]}, index=[7, 3, 9, 5])


class Frames(unittest.TestCase):
    def setUp(self):
        self.graph = wordgraph.Graph(["cat", "cot", "dot", "dog"])
        self.enter(warnings.catch_warnings())
        warnings.simplefilter("error")
        warnings.filterwarnings("ignore", ".*(read by notation|for a heading)", wordgraph.Notice)

    def test_a_frame_says_how_it_was_made(self):
        graph = wordgraph.Graph(["cat", "cot", "cart"], length=3, quiet=True)
        with tempfile.TemporaryDirectory() as folder:
            table = graph.norms(pandas.Series(["cart", "cot"], index=[5, 8]), record=Path(folder, "record.json"))
            record = json.loads(Path(folder, "record.json").read_text())
        self.assertEqual((list(table.index), table.attrs["wordgraph"]), ([8], record))
        self.assertEqual((record["command"], record["list"]["words"], record["options"]["length"]), ("norms", 2, 3))

    def enter(self, context):
        self.addCleanup(context.__exit__, None, None, None)
        return context.__enter__()

    def test_a_frame_is_read_as_its_file_is(self):
        folder = Path(self.enter(tempfile.TemporaryDirectory()))
        few, ends = LEXICON[["form"]][:3].rename(columns={"form": "word"}), {"begin": ["cat"], "target": ["dog"]}

        def words(*source, **keywords):
            return wordgraph.Graph(*source, quiet=True, **keywords).words(columns=["word", "frequency", "sounds"])

        graph = wordgraph.Graph(["cat", "cot", "dot", "dog", "hat"], quiet=True)
        for frame, call in (
            (LEXICON, lambda table: words(table, column="form", frequency_column="n")),
            (LEXICON, lambda table: words(table, sounds=True, column=1, sound_column="said")),
            (LEXICON, lambda table: words(["cat", "dot"], frequencies=table, column="form")),
            (few, lambda table: words(["cat", "emu"], exclude=table)),
            (few, lambda table: words(["cat", "dot", "emu"], only=table)),
            (LEXICON, lambda table: graph.norms(table, target_column="form")),
            (LEXICON, lambda table: graph.distances("cat", targets=table, target_column="form")),
            (few, lambda table: graph.matrix("dog", begins=table)),
            (few, lambda table: graph.puzzle(steps=2, count=9, common=table)),
            (few, lambda table: graph.puzzle(steps=2, count=9, ends=table)),
            (few[:1], lambda table: graph.puzzle(steps=2, count=9, hide=table)),
            (few, lambda table: pandas.DataFrame([wordgraph.Graph(["hat", "dog"]).connect("hat", "dog", extra=table)])),
            (pandas.DataFrame({"id": [4], **ends}), graph.pairs),
            (pandas.DataFrame(ends), lambda table: graph.puzzle(steps=3, count=9, not_in=table)),
        ):
            frame.to_csv(folder / "table.csv", index=False)
            expected = call(folder / "table.csv")
            self.assertGreater(len(expected), 0)
            pandas.testing.assert_frame_equal(call(frame), expected)
        self.assertEqual(graph.solve(pandas.DataFrame({**ends, "words": [["cot", "dot", "dog"]]})), [3])

    def test_words_may_be_in_the_index_and_phonemes_in_lists(self):
        grouped = LEXICON.astype({"form": "category"}).groupby("form", observed=True)[["n"]].sum()
        for frame in (grouped, LEXICON[["form", "n"]].set_index("form"), pandas.DataFrame({"n": {"cat": 5}})):
            graph = wordgraph.Graph(frame, frequency_column="n", quiet=True)
            self.assertEqual(graph.words("cat", columns="frequency").iloc[0, 0], 5)
        pairs = pandas.DataFrame({"prime": ["cat"], "probe": [b"cot"], "rt": [1.5]}, pandas.Index(["t"], name="item"))
        self.assertEqual(self.graph.pairs(pairs[["prime", "prime"]])["steps"].to_dict(), {"t": 0})
        self.assertEqual(list(self.graph.norms(pairs, target_column="probe")["word"]), ["cot"])
        frame = pandas.DataFrame({"a": ["cat", "read"], "b": [["K", "AE", "T"], ["R IY D", "R EH D"]]})
        self.assertEqual(list(wordgraph.Graph(frame, sounds=True, all_variants=True).words()["sounds"]),
                         ["K AE T", "R IY D", "R EH D"])

    def test_no_row_of_a_frame_is_taken_for_anything_else(self):
        pairs = pandas.DataFrame([("start", "end"), ("#cat", "1.cot"), ("cat", "cot")])
        self.assertEqual(self.graph.pairs(pairs)[["begin", "target"]].values.tolist(), pairs.values.tolist())
        self.assertEqual(list(self.graph.norms(pairs[[0]], quiet=True)["word"]), list(pairs[0]))
        self.assertEqual(len(self.graph.pairs(pairs[:0])) + len(self.graph.norms(pairs[:0])), 0)
        self.assertEqual(len(wordgraph.Graph(pairs[:0])), 0)
        with self.assertWarnsRegex(wordgraph.Notice, "and not 2"):
            self.graph.norms(pairs[2:], target_column=1)

    def test_missing_words_keep_their_rows_with_a_notice(self):
        frame = pandas.read_csv(io.StringIO("word\ncat\nnull\ndog\n"))
        with self.assertWarnsRegex(wordgraph.Notice, "row 2.*keep_default_na"):
            self.assertEqual(list(self.graph.distances("cat", frame)["target"]), ["cat", "", "dog"])

    def test_results_carry_a_frames_index(self):
        asked = {"targets": STIMULI, "target_column": "item"}
        self.assertEqual(self.graph.norms(**asked)["word"].to_dict(), STIMULI["item"].to_dict())
        self.assertEqual(list(self.graph.norms(**asked, keep_index=False).index), [0, 1, 2, 3])
        nearest = self.graph.distances("cot", **asked, nearest=3, quiet=True)
        self.assertEqual(list(nearest["steps"].items()), [(3, 1), (5, 1), (7, 2)])
        self.assertEqual(self.graph.pairs(STIMULI[["item", "item"]])["steps"].dropna().to_dict(), {7: 0, 3: 0, 5: 0})
        self.assertEqual(list(self.graph.matrix(**asked, quiet=True).index), list(STIMULI["item"]))
        self.assertEqual(list(self.graph.matrix(**asked, quiet=True, keep_index=True).index), [7, 3, 9, 5])

    def test_all_cells_of_a_frame_never_pass_for_its_rows(self):
        grid = pandas.DataFrame({"a": ["cat", None], "b": ["dot", None]}, index=[5, 6])
        self.assertEqual(list(self.graph.norms(grid, target_column="all", keep_index=False).index), [0, 1])
        with self.assertRaisesRegex(wordgraph.Error, "one column"):
            self.graph.distances("cot", grid, target_column="all", nearest=2)

    def test_a_series_keeps_its_index(self):
        items = STIMULI["item"].drop(9)
        for ask, column in ((self.graph.norms, "word"), (self.graph.words, "word"), (self.graph.neighbors, "word"),
                            (lambda words, **keywords: self.graph.distances("cat", words, **keywords), "target")):
            self.assertEqual(ask(items)[column].to_dict(), items.to_dict())
            fresh = ask(items, keep_index=False)
            self.assertEqual(list(fresh.index), list(range(len(fresh))))
        with self.assertRaisesRegex(wordgraph.Error, "one Series"):
            self.graph.norms("dot", items)

    def test_a_series_may_hold_any_word(self):
        counts = pandas.Series({"columns": 3, "iloc": 2, "items": 1, "step": 4, "to_pandas": 0})
        for graph in (wordgraph.Graph(counts, any_chars=True), wordgraph.Graph(["step"], frequencies=counts[:4])):
            self.assertEqual(graph.words("step", columns="frequency").iloc[0, 0], 4)
        self.assertEqual(len(self.graph.norms(counts.index.to_series(), keep_index=True, quiet=True)), 5)

    def test_graphml_can_be_written_with_any_column(self):
        graph = wordgraph.Graph(LEXICON, sounds=True, quiet=True).to_networkx(["homophones", "sounds", "listed"])
        networkx.write_graphml(graph, file := io.BytesIO())
        self.assertEqual(networkx.parse_graphml(file.getvalue()).nodes["caught"]["homophones"], "cot")


if __name__ == "__main__":
    unittest.main()
