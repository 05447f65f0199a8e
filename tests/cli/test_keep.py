"""A setter's table is stored data: every cell of theirs stays as and where it was."""
import csv
import io
import json
import random
import unittest

from program import HOSTED, ProgramTest

WORDS = [first + vowel + last for first in "bchlmrt" for vowel in "aeo" for last in "bdgnp"]
PIECES = ["a", "é", "한", "1", "-", "=", "+", "@", "'", '"', ",", ";", "#", " ", "\t", "\n", "\r",
          "\r\n", "\\", "[", "nan"]
VALUES = [None, True, 17, -0.5, 10 ** 30, [], ["a b", "c"], {"by": {"x": [1, None]}}]
FILLED = ["steps", "count", "ladder", "detours"]


def random_table(draw, puzzles, is_json):
    """Headings, and rows of the ends among the setter's cells."""
    def text():
        return "".join(draw.choices(PIECES, k=draw.randint(0, 4)))

    headings = ["begin", "target", *(f"n{at}{text()}" for at in range(draw.randint(1, 4)))]
    draw.shuffle(headings)
    rows = [[row[name] if name in row else draw.choice(VALUES) if is_json and draw.random() < 0.5 else text()
             for name in headings] for row in puzzles]
    return headings, rows


class Keep(ProgramTest):
    def setUp(self):
        super().setUp()
        self.words = ("-w", self.file(WORDS))

    def save(self, name, rows, separator=",", encoding="utf-8"):
        with open(self.folder / name, "w", encoding=encoding, newline="") as file:
            if name.endswith("json"):
                json.dump([dict(zip(rows[0], row)) for row in rows[1:]], file)
            else:
                csv.writer(file, delimiter=separator).writerows(rows)
        return name

    def load(self, name):
        with open(self.folder / name, encoding="utf-8", newline="") as file:
            if not name.endswith("json"):
                return list(csv.reader(file, delimiter="\t" if name.endswith("tsv") else ","))
            records = json.load(file)
            return [list(records[0]), *(list(record.values()) for record in records)]

    def test_every_cell_survives_rounds_of_replacing(self):
        puzzles = self.json("puzzle", "--steps", 3, "--count", 5, *self.words)
        for seed in range(3 if HOSTED else 12):
            for form in ("csv", "tsv", "json"):
                draw = random.Random(seed)
                headings, rows = random_table(draw, puzzles, form == "json")
                own = [at for at, name in enumerate(headings) if name not in ("begin", "target")]
                name = self.save(f"0.{form}", [headings, *rows], "\t" if form == "tsv" else ",")
                for turn in range(1, 4):
                    with self.subTest(seed=seed, form=form, turn=turn):
                        hidden = draw.choice(self.load(name)[1:])[headings.index("begin")]
                        self.call("puzzle", "--keep", name, "--hide", self.file([hidden], "hide.txt"), *self.words,
                                  "-o", name := f"{turn}.{form}")
                        head, *kept = self.load(name)
                        self.assertEqual(head, headings + FILLED)
                        self.assertEqual([[row[at] for at in own] for row in kept],
                                         [[row[at] for at in own] for row in rows])
                        self.assertNotIn(hidden, [row[headings.index("begin")] for row in kept])

    def test_cells_cross_formats_as_text_and_never_become_formulas(self):
        rows = [["no, or day", "From", "To", "note", "rating"], ["#1", "hab", "cog", 'a\tb\n"c"', "-1"],
                ["#2", "cab", "rob", "=1+1", "-2,5"]]
        again = self.text("puzzle", "--keep", self.save("first.tsv", rows, "\t"), *self.words, "--format", "csv")
        self.assertEqual([row[:5] for row in csv.reader(io.StringIO(again))],
                         [["no, or day", "begin", "target", "note", "rating"], rows[1],
                          [*rows[2][:3], "'=1+1", "-2,5"]])

    def test_a_spreadsheets_table_keeps_blank_and_repeated_headings(self):
        rows = [["", "Begin", "Target", "Steps", "note", "note"], ["0", "hab", "cog", "3,00", "día; uno", "b"]]
        for encoding, separator, form in (("utf-16", "\t", "tsv"), ("utf-8-sig", ";", "csv")):
            saved = self.save("saved", [*rows, [""] * 6], separator, encoding)
            self.call("puzzle", "--keep", saved, *self.words, "-o", f"new.{form}")
            self.assertEqual([row[:6] for row in self.load(f"new.{form}")],
                             [["", "begin", "target", "steps", "note", "note"], [*rows[1][:3], "3", *rows[1][4:]]])
            row, = self.json("puzzle", "--keep", saved, *self.words)
            self.assertEqual((row["column_1"], row["note"], row["note_6"]), ("0", "día; uno", "b"))

    def test_what_is_not_carried_over_gets_a_notice(self):
        done = self.call("puzzle", "--keep", self.file(["My year,", "begin,target", "# hard", ",", "hab,cog"], "t"),
                         *self.words)
        self.assertRegex(done.stderr, "(?s)My year.*empty row.*# hard")
        self.assertIn("holds no puzzle", self.call("puzzle", "--keep", self.file(["begin,target"], "t.csv")).stderr)

    def test_nothing_of_the_setters_is_overwritten_or_dropped(self):
        for cause, lines in (("line 2: steps", ["begin,target,steps", "hab,cog,three"]),
                             ("line 2: the row lacks", ["begin,target,steps", "hab,,3"]),
                             ("'312 plays'", ["begin,target,Count", "hab,cog,312 plays"]),
                             ("'1500'", ["begin,target,Count", "hab,cog,1500"]),
                             ("'hab or a cog'", ["begin,target,ladder", "hab,cog,hab or a cog"]),
                             ("'see the book'", ["begin,target,Ladder", "hab,cog,see the book"]),
                             ("would be lost", ["begin,target,steps,note", "hab,cog,30,mine"])):
            self.refuses(cause, "puzzle", "--keep", self.file(lines, "t.csv"), *self.words)

    def test_an_end_that_all_rows_share_stays_fixed(self):
        for end, word in (("begin", "zab"), ("target", "cog")):
            self.call("puzzle", f"--{end}", word, "--steps", 2, "--count", 3, *self.words, "-o", "first.json")
            first = self.json("puzzle", "--keep", "first.json", *self.words)
            more = self.json("puzzle", "--keep", "first.json", "--count", 5, *self.words)
            self.assertEqual((more[:3], [row[end] for row in more]), (first, [word] * 5))
            self.assertEqual(first, json.loads((self.folder / "first.json").read_text()))

    def test_published_days_never_change(self):
        for form in ("csv", "json", "txt"):
            self.call("puzzle", "--steps", 3, "--count", 4, "--start", "2027-12-30", "--reveal", *self.words,
                      "-o", f"week.{form}")
            week = self.json("puzzle", "--keep", f"week.{form}", *self.words)
            self.assertEqual([row["date"] for row in week], ["2027-12-30", "2027-12-31", "2028-01-01", "2028-01-02"])
            gone = {week[0]["ladder"][1], week[1]["begin"], week[2]["begin"]}
            fewer = self.file([word for word in WORDS if word not in gone], "fewer.txt")
            again = self.json("puzzle", "--keep", f"week.{form}", "-w", fewer, "--start", "2028-01-01", "--count", 5)
            fields = ("begin", "target", "steps", "ladder", "date", *["count", "detours"] * (form != "txt"))
            self.assertEqual(*([[row[name] for name in fields] for row in rows[:2]] for rows in (again, week)))
            self.assertEqual([row["date"] for row in again[2:]], ["2028-01-01", "2028-01-02", "2028-01-03"])
            self.assertNotIn(again[2]["begin"], gone)

    def test_a_published_row_is_copied_and_never_lost(self):
        rows = ["begin,target,steps,count,ladder,detours,date", 'HAB,cog,3.0,"1,234",HAB > CAB > COB > COG,,2027-01-01']
        start = ("--start", "2027-01-03", *self.words)
        self.assertEqual(self.text("puzzle", "--keep", self.file(rows, "t.csv"), *start, "--format", "csv").split("\n"),
                         [*rows, ""])
        bare = ["begin,target,date", "hab,cog,2027-01-01", "cab,rob,2027-01-02"]
        self.assertEqual([row["steps"] for row in self.json("puzzle", "--keep", self.file(bare, "t"), *start)], [3, 2])
        for cause, lines, more in (("2027-01-02", bare, ("--count", 1)),
                                   ("'Day'", ["begin,target,Day", bare[1]], ()),
                                   ("row 2 has no date", [*bare[:2], "hop,tag,", bare[2]], ())):
            self.refuses(cause, "puzzle", "--keep", self.file(lines, "t.csv"), *start, *more)

    def test_a_date_that_could_be_misread_is_refused(self):
        table = self.file(["Date,begin,target", "1/2/2027,hab,cog"], "t.csv")
        self.refuses("year first", "puzzle", "--keep", table, "--start", "2027-01-05", *self.words)
        self.assertEqual(self.json("puzzle", "--keep", table, *self.words)[0]["Date"], "1/2/2027")
        for date in ("2027-02-29", "31-01-2027", "2027-01", "2027-01-31x", "today"):
            self.refuses("--start", "puzzle", "--start", date)


if __name__ == "__main__":
    unittest.main()
