"""The page never loses or mistakes a user's work: what leaves it, what it suggests, reloads, files and notes."""
import csv
import io
import re
import unittest

from selenium.webdriver import Keys

from page import LIST, TASK, PageTest


def rows_in(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


class WhatLeaves(PageTest):
    def test_a_download_follows_a_field_that_has_changed(self):
        self.start("#puzzle")
        self.fill(format="table")
        self.run_task()
        hidden = self.table()[1][0]
        self.paste("hide", hidden)
        self.assertNotIn(hidden, " ".join(sum(rows_in(self.download("Download CSV", "puzzle.csv")), [])).split())
        self.fill(LIST, length="5")
        self.assertEqual({len(row[0]) for row in rows_in(self.download("Download CSV", "puzzle.csv"))}, {5})

    def test_print_follows_it_too_and_takes_the_sheet_alone(self):
        self.start("#puzzle")
        self.fill(title="Week two", count="14")
        self.assertRegex(self.printed(), r'^\W*The form has changed[^.]*\. Press Run, and print again\.\W*$')
        self.run_script("window.print = () => (window.printedWith = arguments[0].querySelector('.sheet'))",
                        self.find(TASK))
        self.click("Print")
        self.until(lambda: self.run_script("return Boolean(window.printedWith)"))
        paper = self.printed()
        self.assertRegex(paper, r"(?s)^\s*Week two.*\b14\s+\d steps.*Answers")
        self.assertNotRegex(paper, "Word list|More options|Download|Distances")

    def test_a_long_or_wide_table_is_printed_whole(self):
        self.start("#words")
        self.assertIn("more than the 100,000 cells", self.printed())
        self.fill(LIST, length="3\n")
        self.until(lambda: "650 rows" in self.result())
        words = {row[0] for row in self.programs_table()}
        self.assertLessEqual(words, set(self.printed().split()))
        self.go_to("Distances", "Matrix")
        some = sorted(words - {"word"})[:70]
        self.fill(words=" ".join(some))
        self.run_task()
        self.assertEqual(len(re.findall(r"\d+", re.sub(r"(?m)^.*(wordgraph|page\.html).*$", "", self.printed()))),
                         sum(cell != "" for row in self.programs_table()[1:] for cell in row[1:]))

    def test_csv_follows_the_sort_and_opens_in_excel(self):
        self.start("#puzzle")
        kept = self.file(["begin,target,note", "lead,gold,x", 'cold,warm,"=día,\tuno\ndos"', "head,tail,"], "kept.csv")
        self.fill(format="table")
        self.field("keep").find_element("css selector", "[type=file]").send_keys(str(kept))
        self.until(lambda: "kept.csvRemove" in self.texts(".chosen"))
        self.run_task()
        self.assertEqual([row[2] for row in self.table()], ["note", "x", "=día, uno dos", ""])
        unsorted = self.download("Download CSV", "puzzle.csv")
        self.assertEqual(unsorted.decode(), self.text(*self.arguments()))
        self.click("begin")
        self.fill(seed="2")
        header, *rows = rows_in(unsorted)
        self.assertEqual(rows_in(self.download("Download CSV", "puzzle.csv")), [header, *sorted(rows)])
        for _ in range(2):
            self.click("begin")
        self.assertEqual(rows_in(self.download("Download CSV", "puzzle.csv")), [header, *rows])
        self.go_to("Pictures", "DOT and other files")
        self.fill(format="csv")
        self.run_task()
        self.assertTrue(self.download("Download", "export.csv").startswith("\ufeffsource,target".encode()))

    def test_the_overviews_totals_can_be_saved(self):
        self.start("#stats")
        totals = dict(zip(*rows_in(self.download("Download totals", "stats-totals.csv"))))
        self.assertEqual(totals, {name: str(value) for name, value in self.json("stats").items()
                                  if not isinstance(value, list)})


class Suggestions(PageTest):
    def test_an_example_gives_way_to_what_is_typed(self):
        self.start()
        self.paste("words", "snow")
        self.run_task()
        self.assertIn("Fill in “From”", self.result())
        self.fill(begin="slot")
        self.run_task()
        self.assertEqual([row[0] for row in self.table()], ["target", "snow"])
        self.go_to("Pictures", "Explorer")
        self.fill(**{"from": "head", "to": "tail"})
        self.run_task()
        self.assertEqual(self.arguments()[:5], ["export", "--from", "head", "--to", "tail"])
        self.assertEqual(self.texts(f"{TASK} .result .trouble"), [])

    def test_a_preset_gives_way_to_kept_puzzles(self):
        self.start("#puzzle")
        self.fill(format="table")
        self.paste("keep", self.text("puzzle", "--count", "31", "--steps", "6", "--format", "csv"))
        self.run_task()
        self.assertEqual([row[2] for row in self.table()[1:]], ["6"] * 31)

    def test_the_table_on_the_screen_can_be_kept(self):
        self.start("#puzzle")
        self.fill(format="table")
        self.run_task()
        before = self.table()
        self.paste("keep", "\n".join("\t".join([*row[:4], row[4].replace(" ", " › ")]) for row in before))
        self.run_task()
        self.assertEqual(self.table(), before)

    def test_one_more_measure_drops_no_column(self):
        self.start("#norms")
        self.fill(LIST, sounds=True)
        self.until(lambda: self.table() and self.table()[0][-1] == "homophones")
        before = self.table()[0]
        self.field("columns").find_element("css selector", "[value=core]").click()
        self.run_task()
        self.assertEqual(self.table()[0], [*before, "core"])

    def test_teachers_get_the_built_in_sounds(self):
        self.start("#edges")
        self.assertIn(["key", "tea"], [row[:2] for row in self.table()])
        self.fill(LIST, sounds=True)
        self.fill(sounds=True)
        self.run_task()
        self.assertNotIn("--sounds", self.arguments())
        self.fill(LIST, sounds=True)
        self.go_to("Puzzles and lessons", "Chains for phonics")
        self.assertTrue(self.find(f"{TASK} [data-option=taught]").is_displayed())
        self.fill(taught="satpin", format="table")
        self.run_task()
        self.assertLessEqual(set("".join(row[3] for row in self.table()[1:])), set("satpin "))
        self.assertEqual((self.table(), self.count()), (self.programs_table(), "76,871 words"))


class Keeping(PageTest):
    def asks_before_leaving(self):
        return self.run_script("return !dispatchEvent(new Event('beforeunload', { cancelable: true }))")

    def reload(self):
        self.browser.refresh()
        self.wait_for_list()

    def test_a_reload_keeps_what_was_typed_and_asks_about_files(self):
        self.start("#sheet")
        self.paste("words", "cat\ncot\ndot", LIST)
        self.until(lambda: self.count() == "3 words")
        self.fill(file="cat cot dot", clues="cot: a bed", any_words=True)
        self.assertFalse(self.asks_before_leaving())
        self.reload()
        self.assertEqual(self.count(), "3 words")
        self.assertIn("--any-words", self.arguments())
        self.assertIn("a bed", self.printed())
        self.drop(self.file(["dot: a spot"], "clues.txt"), onto=f"{TASK} [data-option=clues] label")
        self.until(self.asks_before_leaving)
        self.reload()
        for _ in range(2):
            self.assertIn("dropped clues.txt", self.result())
            self.reload()
        self.click("do without")
        self.run_task()
        self.assertIn("a bed", self.printed())

    def test_it_asks_where_the_tab_has_no_room(self):
        self.start("#sheet")
        self.run_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
        self.fill(clues="cot: a bed")
        self.assertTrue(self.asks_before_leaving())

    def test_a_file_beside_its_box_goes_where_the_user_says(self):
        self.start("#sheet")
        self.drop(self.file(["cot: a bed"], "mine.txt"), onto=f"{TASK} h2")
        self.assertEqual(self.texts("dialog button"), ["Your own list", "A ladder on each line", "Clues", "Nowhere"])
        self.click("Clues", "dialog")
        self.until(lambda: "mine.txt" in self.find(f"{TASK} [data-option=clues]").text)
        self.assertEqual(self.count(), "76,871 words")

    def test_any_field_of_words_takes_a_file(self):
        self.start("#check")
        self.drop(self.file(["head", "heal", "teal"], "pupil.txt"), onto=f"{TASK} [data-option=words] label")
        self.until(lambda: "pupil.txtRemove" in self.texts(".chosen"))
        self.run_task()
        self.assertEqual(self.arguments()[:4], ["check", "head", "heal", "teal"])

    def test_a_replaced_dictionary_comes_back_and_affixes_wait_for_theirs(self):
        self.start("#words")
        self.fill(LIST, expand=True)
        affixes = ["SET UTF-8", "SFX S Y 1", "SFX S 0 s ."]
        self.use_list(self.file(affixes, "en.aff"), self.file(["1", "cat/S"], "en.dic"))
        self.use_list(self.file(affixes, "de.aff"))
        self.use_list(self.file(["2", "auto/S", "kino/S"], "de.dic"))
        self.assertEqual((self.count(), self.texts("#list-name")), ("4 words", ["de.aff, de.dic"]))
        self.use_list(self.file(["hen"], "wrong.txt"))
        self.click("Back to de.aff, de.dic", LIST)
        self.until(lambda: self.count() == "4 words")


class Notes(PageTest):
    def test_an_option_is_set_in_place(self):
        self.start("#chain")
        self.fill(taught="s,a,t", steps="30", format="table", allow_offensive=True)
        self.run_task()
        self.click("Steps")
        place = self.run_script("return scrollY")
        self.assertEqual(self.is_on_screen(".editor input"), [True])
        self.find(".editor input").clear()
        self.find(".editor input").send_keys("1", Keys.ENTER)
        self.until(lambda: len(self.table()) > 1)
        self.assertLess(abs(self.run_script("return scrollY") - place), 100)
        self.assertEqual(self.field("steps").find_element("tag name", "input").get_property("value"), "1")

    def test_columns_and_encodings_are_clicks(self):
        self.start("#words")
        (self.folder / "two.csv").write_bytes("один,два\nкот,дом\nкит,том\nрот,сом\n".encode("cp1251"))
        self.use_list(self.folder / "two.csv")
        self.click("windows-1251", LIST)
        self.until(lambda: "2 ('два')" in self.texts("aside .mention"))
        self.click("2 ('два')", LIST)
        self.until(lambda: "сом" in self.texts(".sample li"))

    def test_a_teacher_reads_no_flag_and_no_file_of_the_pages_own(self):
        for task, tries in {
            "puzzle": [dict(steps="40"), dict(steps="six"), dict(title="A", format="table"), dict(keep="cat dog emu"),
                       dict(hide="a,b\ncat,dog\nhen,fox"), dict(start="Monday"), dict(begin="zzzz", target="cold")],
            "chain": [dict(taught="s,a,xyz"), dict(taught="ow=XX"), dict(focus="sh"), dict(taught="q")],
            "sheet": [dict(file="cat dog\nhen"), dict(file="cat cot dot", clues="hen: a bird")],
            "edges": [dict(contrast="k,qq"), dict(contrast="k"), dict(contrast="k,ß", sounds=True)],
            "check": [dict(words="cat czt")], "hint": [dict(words="cat", target="horse")],
        }.items():
            for values in tries:
                with self.subTest(values):
                    self.start("#" + task)
                    self.fill(**values)
                    self.run_task()
                    self.assertTrue(self.texts(f"{TASK} .messages p") or task in ("check", "hint"), self.result())
                    shown = " ".join(self.texts(f"{TASK} :is(form, .messages, .toolbar, .meanings), aside"))
                    self.assertNotRegex(shown, r"--\w|\.txt|\.tsv|html|histogram|@builtin|standard input|FILE")

    def test_the_axes_are_even_and_reach_the_end(self):
        def bars():
            return self.run_script("return [...document.querySelectorAll(arguments[0])].map(({ title }) => title)",
                                   f"{TASK} figure:last-child .bar")

        self.start("#stats")
        self.use_list(self.file("a" * count + "b" * (200 - count) for count in range(201)))
        self.assertRegex(bars()[-1], r"[ –]200: ")
        self.go_to("Distributions")
        self.fill(of="component-size")
        self.run_task()
        self.assertEqual([title.split(" ", 5)[5] for title in bars()], [
            "1: 0", "2: 0", "3–4: 0", "5–8: 0", "9–16: 0", "17–32: 0", "33–64: 0", "65–128: 0", "129–256: 1"])


if __name__ == "__main__":
    unittest.main()
