"""Limits, failed writes and interrupts lose nothing."""
import gzip
import os
import pty
import resource
import select
import signal
import subprocess
import time
import unittest

from program import CLASSIC, HOSTED, LINUX, PROGRAM, ProgramTest

# Far more work than any test waits for: betweenness on 65,536 words.
HYPERCUBE = [format(number, "016b") for number in range(1 << 16)]


def capped(kind, size):
    return lambda: resource.setrlimit(kind, (size, size))


class Safety(ProgramTest):
    def setUp(self):
        super().setUp()
        self.earlier = self.file(["earlier"], "out.tsv")

    def assert_nothing_lost(self, *other_files):
        self.assertEqual(self.earlier.read_text(), "earlier\n")
        self.assertEqual(self.files(), sorted(["out.tsv", *other_files]))

    def start(self, *arguments, **options):
        process = subprocess.Popen([PROGRAM, *map(str, arguments)], cwd=self.folder, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def test_a_whole_result_replaces_the_file_behind_a_link(self):
        self.earlier.chmod(0o640)
        (self.folder / "link").symlink_to("out.tsv")
        self.call("neighbors", "hit", "-w", self.file(CLASSIC), "--format", "tsv", "-o", "link")
        self.assertEqual(self.earlier.read_text(), "word\tneighbor\nhit\thot\n")
        self.assertEqual(self.earlier.stat().st_mode & 0o777, 0o640)
        self.assertTrue((self.folder / "link").is_symlink())

    def test_an_input_is_never_replaced(self):
        for call in (("words", "-w", "./out.tsv"), ("pairs", "out.tsv"), ("stats", "--exclude", "out.tsv")):
            self.refuses("is an input", *call, "-o", self.earlier)
        with self.earlier.open() as stream:
            self.refuses("is an input", "words", "-w", "-", "-o", self.earlier, stdin=stream)
        self.assert_nothing_lost()

    def test_failures_keep_the_earlier_file(self):
        self.refuses("missing.txt", "words", "-w", "missing.txt", "-o", self.earlier)
        self.call("export", "--from", "cold", "--to", "qqqq", "-o", self.earlier, status=1)
        for command in ("words", "export"):
            self.refuses("cannot write", command, "--length", 4, "-o", self.earlier,
                         preexec_fn=capped(resource.RLIMIT_FSIZE, 5000))
        self.assert_nothing_lost()

    @unittest.skipUnless(LINUX, "it needs /dev/full")
    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "w") as full:
            self.refuses("No space left", "ladder", "cold", "warm", stdout=full)

    def test_a_closed_pipe_ends_quietly(self):
        for command in ("words", "export"):
            with self.start(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
                process.stdout.readline()
                process.stdout.close()
                self.assertEqual((process.stderr.read(), process.wait()), (b"", 0))

    def test_an_interrupt_leaves_no_temporary_file(self):
        words = self.file(HYPERCUBE)
        for interrupt in (signal.SIGINT, signal.SIGTERM):
            process = self.start("words", "--columns", "betweenness", "-w", words, "-o", self.earlier,
                                 preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
            while len(self.files()) < 3 and process.poll() is None:
                time.sleep(0.01)
            process.send_signal(interrupt)
            self.assertEqual(process.wait(), -interrupt)
            self.assert_nothing_lost("list.txt")

    def on_terminal(self, until, *arguments, **environment):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        self.start(*arguments, stdout=terminal, stderr=terminal, env={**os.environ, "TERM": "xterm", **environment})
        shown = b""
        while until not in shown and select.select([screen], [], [], 60)[0]:
            shown += os.read(screen, 4096)
        self.assertIn(until, shown)
        return shown

    def test_a_terminal_gets_progress_and_colour(self):
        self.assertIn(b"\033[1", self.on_terminal(b"d\xe2\x86\x92m", "ladder", "ward", "warm", NO_COLOR=""))
        self.assertNotIn(b"\033", self.on_terminal(b"d\xe2\x86\x92m", "ladder", "ward", "warm", NO_COLOR="1"))
        self.assertIn(b"%", self.on_terminal(b" left", "words", "--columns", "betweenness", "-w", self.file(HYPERCUBE)))

    @unittest.skipIf(HOSTED or not LINUX, "only Linux caps address space, and only a plain process runs under that")
    def test_limits_hold_under_a_memory_cap(self):
        cap = {"preexec_fn": capped(resource.RLIMIT_AS, 600 << 20)}
        clique = self.file(map(chr, range(0x4E00, 0x4E00 + 20_000)))
        self.refuses("--max-edges", "stats", "-w", clique, "-o", self.earlier, **cap)
        self.refuses("out of memory", "stats", "-w", clique, "--max-edges", 10**9, "-o", self.earlier, **cap)
        (self.folder / "bomb.gz").write_bytes(gzip.compress(b"a\n" * (1 << 22)) * 400)
        self.refuses("out of memory", "stats", "-w", "bomb.gz", "-o", self.earlier, **cap)
        self.assert_nothing_lost("list.txt", "bomb.gz")


if __name__ == "__main__":
    unittest.main()
