"""The worksheet, printed."""
import base64
import subprocess
import unittest

from browser import BrowserTest

A4 = {"paperWidth": 8.27, "paperHeight": 11.69}
LETTER = {"paperWidth": 8.5, "paperHeight": 11}


class Worksheet(BrowserTest):
    def pages(self, paper):
        pdf = base64.b64decode(self.browser.execute_cdp_cmd("Page.printToPDF", paper)["data"])
        return subprocess.check_output(["pdftotext", "-", "-"], input=pdf).decode().split("\f")[:-1]

    def test_six_puzzles_fill_a_page_and_their_answers_have_another(self):
        call = ("puzzle", "--count", 6, "--length", 5)
        ladders = [row["ladder"] for row in self.json(*call)]
        self.open(*call, "--title", "<Monday>")
        self.assertEqual(self.texts(".puzzle:first-child tr"), [ladders[0][0], "", "", "", "", ladders[0][-1]])
        for paper in (A4, LETTER):
            puzzles, answers = self.pages(paper)
            self.assertEqual(("<Monday>" in puzzles, "→" in puzzles), (True, False))
            for ladder in ladders:
                self.assertIn(" → ".join(ladder), answers)

    def test_a_long_ladder_shrinks_or_runs_on(self):
        chain = self.file(chr(0x430 + (rung + 1) // 2) + chr(0x430 + rung // 2) for rung in range(60))
        for steps, count in ((20, 2), (55, 3)):
            self.open("puzzle", "-w", chain, "--steps", steps)
            pages = self.pages(LETTER)
            self.assertEqual((len(pages), pages[-1].split()[0], f"{steps} steps" in pages[0]), (count, "Answers", True))


if __name__ == "__main__":
    unittest.main()
