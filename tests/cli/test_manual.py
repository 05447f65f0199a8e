"""Runs each `console` block of the manual and compares its output. A line "…" stands for any lines."""
import os
import re
import subprocess
import unittest
from pathlib import Path

from program import PROGRAM, ROOT, ProgramTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


class Manual(ProgramTest):
    def test_commands_print_what_is_shown(self):
        environment = {**os.environ, "PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}"}
        examples = [example for page in PAGES
                    for block in re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.S)
                    for example in re.split(r"^\$ ", block, flags=re.M)[1:]]
        self.assertGreater(len(examples), 10)
        for command, *shown in map(str.splitlines, examples):
            with self.subTest(command):
                printed = subprocess.run(command.replace("tools/run", "wordgraph"), shell=True, cwd=self.folder,
                                         env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                                         encoding="utf-8").stdout
                pattern = "".join("(?:.*\n)*" if line == "…" else re.escape(line) + "\n" for line in shown)
                self.assertRegex(printed, rf"\A{pattern}\Z")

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
