"""Bad input, Ctrl-C and threads."""
import concurrent.futures
import contextlib
import inspect
import io
import os
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

import pandas

import wordgraph

ODD = [
    None,
    True,
    -1,
    2**70,
    float("nan"),
    "",
    "\0",
    "\ud800",
    "x" * 5000,
    b"hot",
    [],
    [[]],
    [None],
    ["hot", 1],
    {"hot": "x"},
    (3, 1),
    range(0),
    object(),
    pandas.DataFrame({"a": ["hot"]}),
]


class Terminal(io.StringIO):
    def __init__(self, on_write):
        super().__init__()
        self.on_write = on_write

    def isatty(self):
        return True

    def write(self, text):
        self.on_write(text)
        return super().write(text)


class Safety(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def test_any_value_of_any_argument_gives_an_answer_or_an_error(self):
        graph = wordgraph.Graph(["hot", "dot", "dog"], quiet=True)
        names = [name for name in dir(graph) if name[0] != "_" and name not in ("explorer", "picture")]
        refused = 0
        for method in [getattr(graph, name) for name in names] + [wordgraph.Graph, wordgraph.solution]:
            parameters = inspect.signature(method).parameters.values()
            required = [one.name for one in parameters if one.default is one.empty and one.kind != one.VAR_POSITIONAL]
            usual = dict.fromkeys(required, "hot") | (
                {"words": ["hot"], "quiet": True} if method is wordgraph.Graph else {}
            )
            for parameter in parameters:
                for value in ODD * (parameter.name not in ("output", "quiet")):
                    try:
                        if parameter.kind == parameter.VAR_POSITIONAL:
                            method(*usual.values(), value)
                        else:
                            method(**usual | {parameter.name: value})
                    except wordgraph.Error:
                        refused += 1
        self.assertGreater(refused, 1000)

    def test_errors_name_keywords(self):
        graph = wordgraph.Graph(["hot"])
        (self.folder / "list.csv").write_text("hot\n")
        for cause, call in (
            ("own files", lambda: wordgraph.Graph(self.folder / "list.csv").export(output=self.folder / "list.csv")),
            ("as its path", lambda: wordgraph.Graph(["/a/list.txt"], quiet=True)),
            ("pattern= is for files", lambda: wordgraph.Graph(["hot%"], pattern="[a-z]+")),
            ("min_size= takes a whole number", lambda: graph.components(min_size=-1)),
            ("did you mean 'degree'", lambda: graph.words(columns=["degre"])),
            ("keep_default_na", lambda: graph.norms([float("nan")])),
            ("from_= and to=", lambda: graph.export(from_="hot")),
            ("cannot read absent.txt", lambda: wordgraph.Graph("absent.txt")),
        ):
            with self.assertRaisesRegex(ValueError, cause):
                call()

    def test_a_read_shows_progress_and_ends_on_ctrl_c(self):
        # The pipe stays open until the end, so only the signal can end the call.
        os.mkfifo(self.folder / "slow")
        writer = os.open(self.folder / "slow", os.O_RDWR)
        self.addCleanup(os.close, writer)
        terminal = Terminal(lambda text: "reading" in text and os.kill(os.getpid(), signal.SIGINT))
        with contextlib.redirect_stderr(terminal), self.assertRaises(KeyboardInterrupt):
            wordgraph.Graph(self.folder / "slow")

    def test_endless_work_lets_threads_run_and_stops_for_good(self):
        graph = wordgraph.Graph(length=4)
        threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
        with self.assertRaises(KeyboardInterrupt):
            graph.ladder("cold", "warm", slack=50, limit=0)
        self.assertEqual(graph.ladder("cold", "warm")["steps"], 4)
        script = """if True:
            import os, signal, threading, time, wordgraph
            graph = wordgraph.Graph(moves=["substitute", "insert-delete"])
            threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
            try:
                while True:
                    graph.words(columns=["betweenness"])
            except KeyboardInterrupt:
                print(graph.ladder("cat", "cats")["steps"])"""
        self.assertEqual(subprocess.check_output([sys.executable, "-c", script], text=True), "1\n")

    def test_daemon_threads_do_not_spoil_the_exit(self):
        script = """if True:
            import threading, time, wordgraph
            graph = wordgraph.Graph(length=4)
            def ask(**options):
                while True:
                    graph.ladder("cold", "warm", **options)
            for options in ({}, {"slack": 50, "limit": 0}):
                threading.Thread(target=ask, kwargs=options, daemon=True).start()
            time.sleep(0.2)"""
        done = subprocess.run([sys.executable, "-c", script], capture_output=True)
        self.assertEqual((done.returncode, done.stderr), (0, b""))

    def test_threads_share_a_graph(self):
        graph = wordgraph.Graph(length=4)

        def ask(word):
            return graph.ladder(word, "warm"), graph.stats(begin=word)["words"], len(graph.neighbors(word))

        words = ["cold", "colq", "heat"] * 8
        with concurrent.futures.ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(ask, words)), list(map(ask, words)))


if __name__ == "__main__":
    unittest.main()
