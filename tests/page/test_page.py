"""The page as people use it: lists, messages, large tables, stopping, the keyboard and a phone."""
import itertools
import unittest

from selenium.webdriver import Keys

from page import LIST, TASK, PageTest

CLASSIC = ["hot", "dot", "dog", "lot", "log", "cog"]


class Page(PageTest):
    def test_it_opens_on_a_result_and_asks_for_nothing(self):
        self.start()
        self.assertEqual(self.table()[1], ["warm", "4", "ok", "cold cord card ward warm"])
        self.assertEqual(self.texts("#version"), self.text("--version").split()[1:2])
        requests = self.run_script("return performance.getEntriesByType('resource').map(({ name }) => name)")
        self.assertEqual([name for name in requests if not name.startswith(("blob:", "data:"))], [])

    def test_a_pasted_list_shows_how_it_was_read_and_what_it_is_like(self):
        self.start()
        self.paste("words", "\n".join(CLASSIC), LIST)
        self.until(lambda: self.count() == "6 words" and self.texts(f"{TASK} figure"))
        self.assertEqual((self.texts(".sample li"), self.texts(".letters li")), (sorted(CLASSIC), list("cdghlot")))
        self.assertEqual(self.texts(f"{TASK} .figures dd")[:3], ["6", "8", "1"])
        self.go_to("Distances")
        self.assertEqual(self.result(), "")
        self.run_task()
        self.assertIn("Fill in “From”", self.result())

    def test_an_option_that_a_notice_names_is_one_click_away(self):
        self.start()
        self.use_list(self.file([*CLASSIC, "x-ray"]))
        self.click("Any chars", LIST)
        self.until(lambda: self.count() == "7 words")
        self.assertIn("set: any chars", self.texts("aside form summary")[0])

    def test_a_dictionary_takes_its_affixes_even_if_they_come_later(self):
        self.start()
        self.use_list(self.file(["2", "cat/S", "cot/S"], "en.dic"))
        self.use_list(self.file(["SET UTF-8", "SFX S Y 1", "SFX S 0 s ."], "en.aff"))
        self.fill(LIST, expand=True)
        self.until(lambda: self.count() == "4 words")
        self.settle()
        self.assertEqual(self.table(), self.programs_table())

    def test_an_option_for_an_earlier_file_stays_in_sight(self):
        self.start("#words")
        self.use_list(self.file(["english,spanish", "cat,gato"], "two.csv"))
        self.fill(LIST, column="spanish\n", encoding="windows-1252\n")
        self.click("Remove", LIST)
        self.click("Column: spanish ×", LIST)
        self.paste("words", "niño\nniña", LIST)
        self.until(lambda: self.texts(".sample li") == ["niña", "niño"])

    def test_affixes_may_come_first_but_need_the_dictionarys_name(self):
        self.start("#words")
        self.use_list(self.file(["SET UTF-8", "SFX S Y 1", "SFX S 0 s ."], "en.aff"))
        self.assertIn("under the name en.dic", self.texts("#list-messages")[0])
        self.use_list(self.file(["2", "cat/S", "cot/S"], "en.dic"))
        self.click("Expand", LIST)
        self.until(lambda: self.count() == "4 words")

    def test_a_file_dropped_on_a_field_replaces_its_example_and_nothing_else(self):
        self.start("#norms")
        self.drop(self.file(["hen", "fox"], "stimuli.txt"), onto=f"{TASK} [data-option=words] textarea")
        self.until(lambda: "stimuli.txtRemove" in self.texts(".chosen"))
        self.fill(LIST, length="3\n")
        self.until(lambda: self.count() == "650 words")
        self.run_task()
        self.assertEqual([row[0] for row in self.table()], ["word", "hen", "fox"])
        self.assertIn("old20", self.texts(f"{TASK} .meanings dt"))

    def test_an_example_does_not_outlive_the_built_in_list(self):
        self.start()
        self.fill(begin="hit")
        self.use_list(self.file(CLASSIC))
        self.run_task()
        self.assertEqual(sorted(row[0] for row in self.table()[1:] if row[0] != "hit"), sorted(CLASSIC))

    def test_pasted_words_never_replace_a_list_of_their_name(self):
        self.start("#norms")
        self.use_list(self.file(CLASSIC, "pasted-words.tsv"))
        self.paste("words", "hit\ncat")
        self.run_task()
        self.assertIn("new-pasted-words.tsv", self.arguments())
        self.fill(LIST, alphabet="d o t g\n")
        self.until(lambda: self.texts(".sample li") == ["dog", "dot"])

    def test_words_are_split_as_the_list_needs(self):
        self.start("#neighbors")
        self.fill(LIST, any_chars=True)
        for entries, typed, asked in ((["a-b", "a-c"], "a-b a-c", {"a-b", "a-c"}),
                                      (["to go", "to do"], "to go\tto do", {"to go", "to do"}),
                                      (["word", "cord", "card"], "word\tcount\ncord\t3\ncard\t4", {"cord", "card"})):
            self.use_list(self.file(entries, f"{entries[0]}.txt"))
            self.fill(words="")
            self.paste("words", typed)
            self.run_task()
            self.assertEqual({row[0] for row in self.table()[1:]}, asked, self.result())

    def test_bad_input_names_its_cause_and_loses_nothing(self):
        self.start()
        self.fill(begin="head", words="heat warm", max_steps="many")
        self.run_task()
        self.assertIn("takes a whole number", self.texts(f"{TASK} [role=alert]:not([hidden])")[0])
        self.click("Max steps")
        self.assertEqual(self.browser.switch_to.active_element.get_property("value"), "many")
        (self.folder / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(50))
        self.use_list(self.folder / "picture.png")
        self.assertEqual(self.count(), "Not read")
        self.assertIn("picture.png", self.texts("#list-messages")[0])
        self.click("Remove", LIST)
        self.fill(max_steps="1")
        self.run_task()
        self.assertEqual(self.table()[1:], [["heat", "1", "ok", "head heat"]])

    def test_past_its_limits_it_points_to_the_program(self):
        self.start("#stats")
        self.run_script("""const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(101e6)], "huge.txt"));
            arguments[0].dispatchEvent(new DragEvent("drop", { dataTransfer: transfer }));""",
                        self.find("aside [data-option=exclude]"))
        refusal = self.find("aside [data-option=exclude] .trouble")
        self.until(lambda: "wordgraph program" in refusal.text)
        self.assertEqual(self.count(), "76,871 words")

    def test_exhausted_memory_is_a_message_and_the_page_goes_on(self):
        self.start("#components")
        self.fill(LIST, max_edges="9000000000\n")
        # Every two of these are neighbours.
        self.use_list(self.file(map(chr, range(0x20000, 0x2A6D0))))
        self.assertIn("more memory than the page has", self.result())
        self.use_list(self.file(CLASSIC, "small.txt"))
        self.assertEqual(self.table(), self.programs_table())

    def test_stop_keeps_the_list(self):
        self.start("#baseline")
        self.use_list(self.file(map("".join, itertools.islice(itertools.product("abcdef", repeat=5), 0, None, 3))))
        self.fill(runs="100000")
        self.click("Run")
        self.until(lambda: "Random lists" in self.texts(f"{TASK} .progress")[0])
        self.browser.find_element("link text", "Components").click()
        self.until(lambda: "“Chance” is still at work" in self.result())
        self.browser.back()
        self.until(lambda: self.texts(f"{TASK} h2") == ["Chance"])
        self.click("Stop")
        self.until(lambda: "Stopped" in self.result())
        self.go_to("Overview")
        self.assertEqual(self.table(), self.programs_table())

    def test_users_text_stays_text(self):
        words = ["</script><b>", "<img src=x>", "__proto__", "-a'b", "-a'c"]
        self.start("#words")
        self.fill(LIST, any_chars=True, pattern=".+\n")
        self.use_list(self.file(words, "<i>.txt"))
        self.assertEqual([row[0] for row in self.table()[1:]], sorted(words))
        self.assertEqual(self.texts("body b, body img"), [])
        self.go_to("Distances", "One ladder")
        self.fill(begin="-a'b", target="-a'c")
        self.run_task()
        self.assertEqual(self.table(), self.programs_table())

    def sort_by(self, column):
        self.click(column)
        self.settle()

    def test_a_long_table_scrolls_to_its_end_and_sorts(self):
        self.start("#words")
        rows = self.programs_table()[1:]
        self.assertLess(len(self.table()), 40)
        self.run_script("arguments[0].scrollTop = 1e9", self.find(f"{TASK} .table"))
        self.until(lambda: self.table()[-1] == rows[-1])
        column = self.table()[0].index("degree")
        for sign in (1, -1):
            self.sort_by("degree")
            shown = self.table()[1:]
            self.assertEqual(shown, sorted(rows, key=lambda row: sign * int(row[column]))[:len(shown)])

    def test_text_sorts_alphabetically_and_empty_cells_come_last(self):
        self.start()
        self.fill(begin="cold", words="zany éclat warm held")
        self.run_task()
        self.sort_by("target")
        self.assertEqual([row[0] for row in self.table()[1:]], ["éclat", "held", "warm", "zany"])
        for _ in range(2):
            self.sort_by("steps")
            self.assertEqual(self.table()[-1][0], "éclat")

    def test_a_wide_matrix_scrolls_to_its_corner(self):
        self.start("#matrix")
        self.fill(LIST, length="3\n")
        self.click("clear it")
        self.run_task()
        last = self.programs_table()[-1]
        self.run_script("arguments[0].scrollTo(1e9, 1e9)", self.find(f"{TASK} .table"))
        self.until(lambda: self.table()[-1][:1] + self.table()[-1][-4:] == last[:1] + last[-4:])

    def test_the_keyboard_alone_will_do(self):
        def tab_to(text):
            for _ in range(60):
                self.type(Keys.TAB)
                if self.run_script("const it = document.activeElement; "
                                   "return (it.labels?.[0] ?? it).textContent") == text:
                    return
            self.fail(f"no tab reaches {text}")

        self.start()
        tab_to("One ladder")
        self.type(Keys.ENTER)
        self.until(lambda: self.texts(f"{TASK} .ladder li"))
        tab_to("From")
        self.type("lead")
        tab_to("To")
        self.type("foot", Keys.ENTER)
        self.until(lambda: self.texts(f"{TASK} .ladder li")[-1] == "foot")

    def test_nothing_is_wider_than_a_phone(self):
        self.start(size=(360, 740))
        for job in ("Connectivity", "Pictures", "Word measures", "Puzzles and lessons", "Distances"):
            self.go_to(job)
            self.find(f"{TASK} form summary").click()
            self.assertLessEqual(self.run_script("return document.documentElement.scrollWidth"), 360, job)


if __name__ == "__main__":
    unittest.main()
