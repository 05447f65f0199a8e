"""Runs the manual's commands, and compares the output of `console` blocks. A line "…" stands for any lines."""
import os
import re
import subprocess
import unittest
from pathlib import Path

from program import PROGRAM, ROOT, ProgramTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


# These install, build or time something. Other stages of the checks run what they stand for.
NOT_RUN = ("sudo ", "pip ", "cmake ", "tools/test", "tools/bench", "build/")
# The commands that are shown for finding nothing, or for refusing.
STATUSES = {"wordgraph ladder cold envy": 1, "wordgraph sheet mine.txt -o sheet.html": 2}


def blocks(kind):
    return [block for page in PAGES
            for block in re.findall(rf"```{kind}\n(.*?)```", page.read_text(encoding="utf-8"), re.S)]


class Manual(ProgramTest):
    def shell(self, script):
        environment = {**os.environ, "HOME": str(self.folder), "PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}"}
        return subprocess.run(["bash", "-ec", script.replace("tools/run", "wordgraph")], cwd=self.folder,
                              env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")

    def test_commands_print_what_is_shown(self):
        examples = [example for block in blocks("console") for example in re.split(r"^\$ ", block, flags=re.M)[1:]]
        self.assertGreater(len(examples), 10)
        for command, *shown in map(str.splitlines, examples):
            with self.subTest(command):
                done = self.shell(command)
                pattern = "".join("(?:.*\n)*" if line == "…" else re.escape(line) + "\n" for line in shown)
                self.assertRegex(done.stdout, rf"\A{pattern}\Z")
                self.assertEqual(done.returncode, STATUSES.get(command, 0))

    def test_scripts_run(self):
        self.file(["cold", "hand"], "english_stimuli.txt")
        self.file(["Word,Pron", "cat,k\"{t", "cot,k\"At", "Paris,p\"{r.Is"], "items.csv")
        for block in blocks("sh"):
            script = "\n".join(line for line in block.splitlines() if not line.startswith(NOT_RUN))
            files = re.findall(r"/usr/share/\S+", script) + [
                f"/usr/share/hunspell/{name}" for name in re.findall(r" (\w+\.dic)", script)]
            with self.subTest(script):
                if not all(map(os.path.exists, files)):
                    self.skipTest("a dictionary is not installed")
                done = self.shell(script)
                self.assertEqual(done.returncode, 0, done.stdout)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)
            for link in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
                self.assertTrue((page.parent / link).exists(), f"{page.name}: {link}")

    def test_every_option_is_in_the_manual(self):
        prose = re.sub(r"```.*?```", "", "".join(page.read_text(encoding="utf-8") for page in PAGES), flags=re.S)
        documented = set(re.findall(r"--[a-z-]+", " ".join(re.findall(r"`([^`]+)`", prose))))
        offered = {option for command in re.findall(r"^  ([a-z]+)  ", self.text("--help"), re.M)
                   for option in re.findall(r"^  (?:-., )?(--[a-z-]+)", self.text(command, "--help"), re.M)}
        self.assertGreater(len(offered), 40)
        self.assertEqual(offered - documented, set())


if __name__ == "__main__":
    unittest.main()
