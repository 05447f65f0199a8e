"""The worksheet, printed."""
import base64
import subprocess
import unittest

from browser import BrowserTest


class Worksheet(BrowserTest):
    def test_six_puzzles_fill_a_page_and_their_answers_have_another(self):
        call = ("puzzle", "--count", 6, "--length", 5)
        ladders = [row["ladder"] for row in self.json(*call)]
        self.open(*call, "--title", "<Monday>")
        self.assertEqual(self.texts(".puzzle:first-child tr"), [ladders[0][0], "", "", "", "", ladders[0][-1]])
        for width, height in ((8.27, 11.69), (8.5, 11)):
            pdf = self.browser.execute_cdp_cmd("Page.printToPDF", {"paperWidth": width, "paperHeight": height})["data"]
            puzzles, answers, rest = subprocess.run(["pdftotext", "-", "-"], input=base64.b64decode(pdf), check=True,
                                                    capture_output=True).stdout.decode().split("\f")
            self.assertEqual(("<Monday>" in puzzles, "→" in puzzles, rest), (True, False, ""))
            for ladder in ladders:
                self.assertIn(" → ".join(ladder), answers)


if __name__ == "__main__":
    unittest.main()
