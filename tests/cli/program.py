"""Runs the program that the variable WORDGRAPH names."""
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.environ["WORDGRAPH"]
# Under a sanitizer or an emulator.
HOSTED = os.environ.get("WORDGRAPH_HOSTED") == "1"
LINUX = sys.platform == "linux"
ROOT = Path(__file__).resolve().parents[2]
CLASSIC = ["hot", "dot", "dog", "lot", "log", "cog"]


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def file(self, lines, name="list.txt"):
        path = self.folder / name
        path.write_text("".join(line + "\n" for line in lines), encoding="utf-8")
        return path

    def call(self, *arguments, status=0, **options):
        options.setdefault("stdout", subprocess.PIPE)
        if "stdin" not in options:
            options.setdefault("input", "")
        done = subprocess.run([PROGRAM, *map(str, arguments)], stderr=subprocess.PIPE, encoding="utf-8",
                              cwd=self.folder, timeout=300, **options)
        self.assertIn(done.returncode, (0, 1) if status is None else (status,), done.stderr)
        return done

    def text(self, *arguments, **options):
        return self.call(*arguments, **options).stdout

    def json(self, *arguments, **options):
        return json.loads(self.text(*arguments, "--format", "json", **options))

    def refuses(self, cause, *arguments, **options):
        done = self.call(*arguments, status=2, **options)
        self.assertIn(cause, done.stderr)
        self.assertFalse(done.stdout)

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())
