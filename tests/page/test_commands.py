"""Every command, filled in by hand, gives what the program gives for the command line that the page shows."""
import gzip
import re
import struct
import unittest
from xml.etree import ElementTree

from selenium.webdriver import Keys

from page import LIST, TASK, PageTest

EXTRA = "cire\nsild\nemo\neco\nepo\nebo"
# By job and task. The list is the built-in one, with three letters.
TABLES = {
    "Distances": {
        "To many words": dict(begin="zzt", words="Dog, hen → emu horse"),
        "One ladder": dict(begin="cat", target="hen", all=True),
        "Matrix": dict(words="cat dog emu"),
        "Pairs": dict(file="cat dog\nhen to fox", ladders=True),
        "Neighbours": dict(words="cat gnu"),
        "Coding problem": dict(file='"hit" "cog" ["hot","dot","dog","cog"]'),
    },
    "Connectivity": {
        "Overview": {},
        "Components": dict(min_size="2"),
        "Distributions": dict(of="degree"),
        "Network": dict(resolution="1.5"),
        "Hardest pairs": dict(limit="3"),
        "Weak links": dict(bridges=True),
        "Words to add": dict(extra=EXTRA),
        "Chance": dict(runs="3"),
    },
    "Word measures": {
        "Norms": dict(words="cat blick"),
        "Every word": dict(words="cat dog", columns=["word", "betweenness", "closeness", "community", "old20"]),
        "Minimal pairs": dict(contrast="b,p", position="first", sounds=True),
        "Contrasts": {},
        "Pseudowords": dict(words="cat hen", count="2", seed="5"),
    },
    "Puzzles and lessons": {
        "Puzzles": dict(format="table", steps="3-5", count="9", seed="4"),
        "Chains for phonics": dict(format="table", steps="5"),
        "Check an answer": dict(words="cat cot dog"),
        "Hint": dict(words="cat cot", target="hen"),
        "Mend a ladder": dict(begin="emu", target="ego", extra=EXTRA),
    },
}


class Commands(PageTest):
    def start_with_three_letters(self):
        self.start()
        self.fill(LIST, length="3\n")
        self.until(lambda: self.count() == "650 words")
        self.settle()

    def run_with(self, values):
        self.fill(**values)
        self.run_task()

    def test_every_table_is_the_programs(self):
        self.start_with_three_letters()
        seen = {"export", "sheet"}
        for job, tasks in TABLES.items():
            self.go_to(job)
            for task, values in tasks.items():
                with self.subTest(task):
                    self.go_to(task)
                    self.run_with(values)
                    seen.add(self.arguments()[0])
                    table = self.table()
                    self.assertGreater(len(table), 1, self.result())
                    self.assertEqual(table[task == "Coding problem":], self.programs_table())
        self.assertEqual(seen, set(re.findall(r"^  ([a-z]+) +[A-Z]", self.text("--help"), re.M)))

    def test_dot_and_the_sheets_are_the_programs(self):
        self.start()
        self.go_to("Pictures", "DOT and other files")
        self.assertEqual(self.texts(f"{TASK} pre"), [self.text(*self.arguments())])
        self.go_to("Puzzles and lessons")
        for task, values in (("Puzzles", dict(title="It's <Monday>")), ("Chains for phonics", {}),
                             ("Your own ladders", dict(file="cat cot dot", clues="cot: a bed"))):
            self.go_to(task)
            self.run_with(values)
            self.save_pasted()
            self.call(*self.arguments())
            name = self.arguments()[-1]
            self.assertEqual(self.download("Download", name), (self.folder / name).read_bytes())

    def test_the_picture_is_the_programs(self):
        def drawn(svg):
            root = ElementTree.fromstring(svg)
            return root.get("width"), root.get("height"), sorted(text.text for text in root.iterfind(".//{*}text"))

        self.start("#picture")
        self.fill(around="chat", depth="1", size="900 × 600", title="Café <1>")
        self.run_task()
        self.call(*self.arguments())
        self.assertEqual(drawn(self.download("Download SVG", "export.svg")),
                         drawn((self.folder / "export.svg").read_bytes()))
        png = self.download("Download PNG", "export.png")
        self.assertEqual((png[1:4], struct.unpack(">II", png[16:24])), (b"PNG", (900, 600)))
        self.assertGreater(len(png), 20_000)
        self.fill(title=" ")
        self.assertNotIn(b"edges", self.download("Download SVG", "export.svg"))

    def test_the_explorer_works_in_its_frame(self):
        self.start("#explorer")
        self.browser.switch_to.frame(self.find(f"{TASK} iframe"))
        self.until(lambda: self.texts("#view button"))
        self.assertNotIn("corm", self.view())
        self.find("#word").click()
        self.type(Keys.END, Keys.BACKSPACE * 2, "rd", Keys.ENTER)
        self.shows("corm")
        self.browser.switch_to.default_content()

    def test_lists_in_other_encodings_and_languages_read_as_in_the_program(self):
        self.start("#words")
        for name, content, options in (
            ("russian.txt", "\n".join("кот кит код рот рос нос дом том сом сон тон".split() * 9).encode("cp1251"),
             dict(encoding="windows-1251\n")),
            ("korean.txt", "사랑\n사람\n자랑\n".encode("cp949"), dict(encoding="cp949\n", letters="jamo")),
            ("excel.txt", "word\tcount\r\nIŞIK\t3\r\naşık\t2\r\nâşık\t1\r\n".encode("utf-16"),
             dict(language="tr\n", ignore_accents=True)),
            ("hindi.txt.gz", gzip.compress("काम\nनाम\nकान\n".encode()), {}),
            ("odd.txt", b"<cat> <cot>\n<dot>\n", dict(pattern="<(\\w+)>\n")),
            ("sounds.dict", b"cat K AE1 T\ncot K AA1 T\ncaught K AO1 T\n", dict(sounds=True)),
        ):
            with self.subTest(name):
                self.start("#words")
                (self.folder / name).write_bytes(content)
                self.fill(LIST, **options)
                self.use_list(self.folder / name)
                self.assertGreater(len(self.table()), 2, self.texts("aside .messages"))
                self.assertEqual(self.table(), self.programs_table())

    def test_words_from_a_spreadsheet_become_a_file(self):
        self.start()
        self.fill(begin="cold")
        column = "word\tgroup\nwarm\t1\nheat\t2\n"
        self.paste("words", column)
        self.run_task()
        self.assertEqual([row[0] for row in self.table()], ["target", "warm", "heat"])
        self.assertEqual(self.table(), self.programs_table())

    def test_the_empty_cells_of_a_pasted_column_keep_their_rows(self):
        for task, option, cells, rows in (("#norms", "words", "\ncat\n\ndog\n", ["", "cat", "", "dog"]),
                                          ("#norms", "words", "Word\n\ncat\n", ["", "cat"]),
                                          ("#norms", "words", "a\nice cream\ncat", ["a", "ice cream", "cat"]),
                                          ("#pseudowords", "words", "cat\t1\n\t\ndog\t2", ["cat", "", "dog"]),
                                          ("#pairs", "file", "cat\tdog\n\t\nox\t\nhen\tfox", ["cat", "", "ox", "hen"])):
            self.start(task)
            self.paste(option, cells)
            self.run_task()
            self.assertEqual([row[0] for row in self.table()[1:]], rows)
            self.assertEqual(self.table(), self.programs_table())

    def test_languages_have_the_programs_rules(self):
        words = "IŞIK ışık år ar ær öl ol año ano čaj caj йод иод שלום שלוֹם ἄλφα αλφα şa șa ľad lad õun oun".split()
        self.start("#words")
        self.fill(LIST, ignore_accents=True, case="fold")
        self.use_list(self.file(words))
        for tag in "de-AT es-MX yi nn nb no grc iw tl sh mo pt_BR sr-Latn zh-TW ja ko az tr-CY sv fi et sk tur".split():
            with self.subTest(tag):
                self.fill(LIST, language=tag + "\n")
                self.until(lambda: f"--language {tag} " in self.result())
                self.assertEqual(self.table(), self.programs_table())
        self.start("#words")
        self.fill(LIST, ignore_accents=True)
        self.use_list(self.file(["SET UTF-8"], "nn_NO.aff"), self.file(["4", "år", "ar", "øl", "ol"], "nn_NO.dic"))
        self.assertEqual(self.count(), "4 words")


if __name__ == "__main__":
    unittest.main()
