"""Results reach the place that was named, and nothing else does."""
import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path

from program import CLASSIC, LINUX, PROGRAM, ProgramTest

ROWS = "word\tneighbor\nhit\thot\n"
NOBODY, TEAM = 65534, 4321


class Destinations(ProgramTest):
    def setUp(self):
        super().setUp()
        self.file(CLASSIC + ["two words"])
        self.earlier = self.file(["earlier"], "log")

    def shell(self, line, status=0):
        done = subprocess.run(["bash", "-c", line, PROGRAM], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def test_no_file_takes_the_place_of_a_closed_stream(self):
        for closed in ("2>&-", "<&- 2>&-", "<&- >&- 2>&-"):
            self.shell(f'"$0" words -w list.txt --format json -o a.json {closed}')
            self.assertEqual(len(json.loads((self.folder / "a.json").read_text())), len(CLASSIC))
            self.shell(f'"$0" export -w list.txt -o a.png {closed}')
            self.assertEqual((self.folder / "a.png").read_bytes()[:4], b"\x89PNG")
        self.assertIn("cannot write", self.shell('"$0" words -w list.txt >&-', status=2).stderr)
        self.assertIn("cannot read", self.shell('"$0" words -w - -o log <&-', status=2).stderr)

    @unittest.skipUnless(LINUX, "it needs /proc")
    def test_an_open_descriptor_keeps_its_place(self):
        (self.folder / "link").symlink_to("/dev/fd/7")
        for name, number in (("/dev/stdout", 1), ("/dev/fd/1", 1), ("/dev/stderr", 2), ("/proc/self/fd/5", 5),
                             ("/proc/thread-self/fd/5", 5), ("link", 7)):
            call = f'"$0" neighbors hit -q -w list.txt --format tsv -o {name}'
            self.shell(f"{{ echo before >&{number}; {call}; echo after >&{number}; }} {number}>log")
            self.assertEqual(self.earlier.read_text(), f"before\n{ROWS}after\n", name)
        self.shell('exec 5>>log; "$0" neighbors hit -q -w list.txt --format tsv -o /proc/$$/fd/5 5>&-; true')
        self.assertEqual(self.earlier.read_text(), f"before\n{ROWS}after\n{ROWS}")
        self.assertIn("cannot write", self.shell('"$0" stats -w list.txt -o /dev/fd/9', status=2).stderr)

    @unittest.skipUnless(os.geteuid() == 0, "only root can act as another user")
    def test_another_users_file_keeps_its_group_in_any_folder(self):
        # A checkout may be closed to others, and a portable program finds its libraries only where it is.
        is_open = all(folder.stat().st_mode & 1 for folder in Path(PROGRAM).parents)
        program = PROGRAM if is_open else shutil.copy(PROGRAM, self.folder)
        for folder_mode, group, mode in ((0o777, TEAM, 0o664), (0o755, TEAM, 0o664), (0o1777, TEAM, 0o664),
                                         (0o777, 0, 0o666)):
            self.folder.chmod(folder_mode)
            self.earlier.unlink()
            self.earlier.write_text("earlier\n" * 9)
            os.chown(self.earlier, 0, group)
            self.earlier.chmod(mode)
            user = {"executable": program, "user": NOBODY, "group": NOBODY, "extra_groups": [TEAM]}
            self.call("stats", "-w", "absent.txt", "-o", "log", status=2, env={"ASAN_OPTIONS": "detect_leaks=0"},
                      **user)
            self.assertEqual(self.earlier.read_text(), "earlier\n" * 9)
            self.call("neighbors", "hit", "-w", "list.txt", "--format", "tsv", "-o", "log", **user)
            found = self.earlier.stat()
            self.assertEqual((self.earlier.read_text(), found.st_gid, found.st_mode & 0o777), (ROWS, group, mode))
            self.assertEqual(self.files(), ["list.txt", "log"] + ["wordgraph"] * (not is_open))

    @unittest.skipUnless(LINUX, "it needs /proc")
    def test_a_stream_is_read_once_under_any_name(self):
        for first, second in (("-", "/dev/stdin"), ("/dev/fd/0", "-"), ("/dev/stdin", "/proc/self/fd/0")):
            self.refuses("standard input can be read only once", "pairs", first, "-w", second, input="hot\ndot\n")

    def test_the_ending_picks_the_format_unless_that_is_given(self):
        call = ("distances", "cold", "warm")
        for name, given, form in (("a.CSV", (), "csv"), ("a.tsv", (), "tsv"), ("a.json", (), "json"),
                                  ("a.txt", (), "text"), ("b.csv", ("--format", "tsv"), "tsv")):
            self.assertEqual(self.call(*call, *given, "-o", name).stderr, "")
            self.assertEqual((self.folder / name).read_text(), self.text(*call, "--format", form))

    def test_a_misleading_ending_gets_a_notice(self):
        call = ("puzzle", "--steps", 2, "--length", 3, "-o")
        self.assertIn("writes no .pdf", self.call(*call, "week.PDF").stderr)
        self.assertIn("writes no .xlsx", self.call(*call, "week.xlsx", "--format", "csv").stderr)
        self.assertEqual(self.call(*call, "week.txt").stderr, "")

    def test_no_escape_sequence_reaches_the_terminal(self):
        red = "\x1b[31m\x9b"
        self.file(["hot", "x-ray"], red)
        for *call, status in ((red, 2), ("stats", "--" + red, 2), ("stats", red, 2), ("stats", "--top", red, 2),
                              ("stats", "--case", red, 2), ("stats", "-w", "no" + red, 2), ("stats", "-w", red, 0),
                              ("stats", "-o", red + "/a", 2), ("export", "-w", "list.txt", "-o", "a." + red, 0),
                              ("ladder", "dot", "hot", "-w", "list.txt", "--exclude", red, 1),
                              ("export", "-w", "list.txt", "--font", red, 0)):
            done = self.call(*call, status=status)
            self.assertIn("[31m", done.stdout + done.stderr, call)
            self.assertNotRegex(done.stdout + done.stderr, "[\x1b\x9b]", call)


if __name__ == "__main__":
    unittest.main()
