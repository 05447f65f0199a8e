"""The worksheet, printed."""
import base64
import subprocess
import unittest

from selenium.webdriver.common.print_page_options import PrintOptions

from browser import BrowserTest, BROWSER

A4, LETTER = (21.0, 29.7), (21.59, 27.94)
prints = unittest.skipIf(BROWSER == "webkit", "its driver does not print")


class Worksheet(BrowserTest):
    def pages(self, paper):
        options = PrintOptions()
        options.page_width, options.page_height = paper
        pdf = base64.b64decode(self.browser.print_page(options))
        return subprocess.check_output(["pdftotext", "-", "-"], input=pdf).decode().split("\f")[:-1]

    @prints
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

    @prints
    def test_every_page_has_a_puzzle_or_the_keys_heading(self):
        for steps, count in ((8, 6), (12, 6), (4, 60)):
            self.open("puzzle", "--steps", steps, "--count", count, "--title", "Monday")
            for paper in (A4, LETTER):
                for page in self.pages(paper):
                    self.assertIn("Answers Monday" if "→" in page else f"{steps} steps", " ".join(page.split()))

    @prints
    def test_a_long_heading_leaves_room_for_a_long_puzzle(self):
        self.open("puzzle", "--steps", 16, "--count", 3, "--title", "Ladders for the last week of the autumn term " * 2,
                  "--instructions", "Change one letter on each step. " * 9)
        self.assertIn("16 steps", self.pages(LETTER)[0])

    @prints
    def test_a_clue_stands_beside_its_boxes(self):
        clues = self.file(["cot,a small bed", "dot,a spot"], "clues.csv")
        self.open("sheet", self.file(["cat cot dot dog"]), "--clues", clues)
        self.assertEqual(self.texts(".puzzle tr th"), ["", "a small bed", "a spot", ""])
        self.assertIn("a small bed", self.pages(A4)[0])

    @prints
    def test_long_clues_fit_the_page(self):
        ladder = "boot moot moon moan moat most lost lose nose none done dove move mode mole"
        for repeats in (1, 2):
            clue = "Change one letter: what you do to a good dog. " * repeats
            clues = [f"{word}\t{clue}" for word in ladder.split()]
            self.open("sheet", self.file([ladder]), "--clues", self.file(clues, "clues.tsv"))
            for paper in (A4, LETTER):
                self.assertEqual([page.count("Change") for page in self.pages(paper)], [15 * repeats, 0])

    @prints
    def test_a_chain_is_a_dictation_with_large_boxes(self):
        words = self.file(["shop", "ship", "hip", "hit"])
        self.open("chain", "-w", words, "--digraphs", "sh", "--begin", "shop", "--instructions", "One.\nTwo.")
        self.assertEqual(self.texts(".puzzle td"), ["sh", "o", "p"] + [""] * 9)
        marked = self.browser.execute_script("return [...document.querySelectorAll('.changes')].map(c => c.cellIndex)")
        self.assertEqual((marked, self.texts(".rules")), ([1, 0, 2], ["One.\nTwo."]))
        self.assertGreater(self.find(".changes").rect["height"], 60)
        for paper in (A4, LETTER):
            pupils, teachers = self.pages(paper)
            self.assertEqual(("ship" in pupils, "ship" in teachers, "sh→h" in teachers), (False, True, True))
        self.open("chain", "--taught", "satpinmd", "--length", 3, "--count", 3)
        self.assertEqual([len(self.pages(paper)) for paper in (A4, LETTER)], [2, 2])

    def test_the_rule_names_what_a_step_changes(self):
        for words, options, rule in (
            (["사랑", "사람"], (), "change one syllable."),
            (["사랑", "사람"], ("--letters", "jamo"), "Each consonant and vowel"),
            (["chata", "lata"], ("--digraphs", "ch,ll"), "Count as one letter: ch, ll."),
        ):
            self.open("puzzle", "--steps", 1, "-w", self.file(words), *options)
            self.assertIn(rule, self.texts("body > p")[0])

    def test_a_phone_has_room_for_the_title_and_right_to_left_answers_start_at_the_right(self):
        words = self.file(["שלום", "חלום"])
        self.open("puzzle", "--steps", 1, "-w", words, "--title", "Monday ladders", size=(360, 700))
        title, number, answer = (self.find(part).rect for part in ("h1", "#answers tbody th", "#answers td span"))
        self.assertLess(title["height"], 60)
        self.assertTrue(0 <= number["x"] - answer["x"] - answer["width"] + 1 < 10, (number, answer))

    @prints
    def test_a_long_ladder_shrinks_or_runs_on(self):
        chain = self.file(chr(0x430 + (rung + 1) // 2) + chr(0x430 + rung // 2) for rung in range(60))
        for steps, count in ((20, 2), (55, 3)):
            self.open("puzzle", "-w", chain, "--steps", steps)
            pages = self.pages(LETTER)
            self.assertEqual((len(pages), pages[-1].split()[0], f"{steps} steps" in pages[0]), (count, "Answers", True))


if __name__ == "__main__":
    unittest.main()
