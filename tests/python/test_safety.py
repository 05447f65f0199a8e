"""Bad input, files, Ctrl-C, threads and forks."""
import concurrent.futures
import contextlib
import io
import os
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

import wordgraph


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
        # A shell starts its background jobs with Ctrl-C ignored.
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def test_errors_name_keywords(self):
        graph = wordgraph.Graph(["hot"])
        for cause, call in (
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

    def test_no_way_of_saving_replaces_an_input(self):
        contents = {"words": "hot\ndot\ndog\n", "en.dic": "2\ncat\ncot\n", "en.aff": "SET UTF-8\n", "hidden": "cat\n",
                    "out.svg": "emu\n", "counts.html": "hot 3\n"}
        for name, text in contents.items():
            (self.folder / name).write_text(text)
        os.link(self.folder / "words", self.folder / "hard")
        (self.folder / "soft").symlink_to("words")
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)
        graph = wordgraph.Graph([Path("words"), Path("en.dic")], exclude="out.svg", frequencies="counts.html",
                                quiet=True)
        sheet = graph.worksheet(steps=2, hide="hidden")
        os.chdir("/")
        for save, names in (
            (graph.explorer().save, ["words", "hard", "soft", "counts.html"]),
            (sheet.save, ["words", "hidden"]),
            (graph.picture().save, ["out.svg"]),
            (lambda file: graph.export(format="dot", output=file), ["en.aff", "en.dic", "hard"]),
        ):
            for name in names:
                with self.assertRaisesRegex(wordgraph.Error, "is an input"):
                    save(self.folder / name)
        self.assertEqual({name: (self.folder / name).read_text() for name in contents}, contents)

    def test_saving_keeps_links_and_modes_and_leaves_nothing_open(self):
        graph, earlier = wordgraph.Graph(["hot", "dot", "sky"]), self.folder / "earlier"
        earlier.write_text("earlier")
        earlier.chmod(0o640)
        (self.folder / "link.csv").symlink_to("earlier")
        descriptors = os.listdir("/dev/fd")
        with self.assertRaisesRegex(wordgraph.Error, "no ladder"):
            graph.export(from_="hot", to="sky", output=earlier)
        self.assertEqual(earlier.read_text(), "earlier")
        graph.export(output=self.folder / "link.csv")
        self.assertEqual((earlier.read_text(), earlier.stat().st_mode & 0o777), ("source,target\ndot,hot\n", 0o640))
        self.assertEqual(sorted(os.listdir(self.folder)), ["earlier", "link.csv"])
        self.assertEqual(os.listdir("/dev/fd"), descriptors)

    def test_a_forked_child_works_and_owes_nothing_to_its_parents_threads(self):
        # The other thread is always in a call, and mostly making an index. A child that hangs gets the alarm.
        script = """if True:
            import os, signal, sys, threading, wordgraph
            graphs = [wordgraph.Graph(length=5)]
            def index():
                while True:
                    graphs[0] = wordgraph.Graph(length=5)
                    graphs[0].ladder("blick", "black")
            threading.Thread(target=index, daemon=True).start()
            for _ in range(20):
                if os.fork() == 0:
                    signal.alarm(60)
                    sys.exit(graphs[0].ladder("blick", "black")["steps"] + graphs[0].stats(threads=2)["radius"])
                print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)"""
        statuses = subprocess.check_output([sys.executable, "-W", "ignore", "-c", script], text=True).split()
        self.assertEqual(statuses, [str(1 + wordgraph.Graph(length=5).stats()["radius"])] * 20)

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
