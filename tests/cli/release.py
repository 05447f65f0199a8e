"""What the tests of each release's command line share. Later columns, keys, options and values may follow theirs."""
import csv
import re

from program import ProgramTest


def cell(value):
    if isinstance(value, list):
        return " ".join(value)
    return "" if value is None else str(value).lower()


class ReleaseTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.words = ("-w", self.file(["word,count", "cat,9", "bat,4", "hat,5", "cot,3", "cog,2", "emu,1"]))
        self.file(["cat emu"], "pairs.txt")
        self.file(["dog"], "extra.txt")

    def assert_holds(self, found, old):
        if isinstance(old, dict):
            for key, value in old.items():
                self.assert_holds(found[key], value)
        elif isinstance(old, list):
            self.assertEqual(len(found), len(old))
            for pair in zip(found, old):
                self.assert_holds(*pair)
        else:
            self.assertEqual((type(found), found), (type(old), old))

    def assert_first_row(self, call, row):
        for name, separator in (("tsv", "\t"), ("csv", ",")):
            lines = self.text(*call.split(), *self.words, "--format", name).splitlines()
            found = [cells[:len(row)] for cells in csv.reader(lines[:2], delimiter=separator)]
            self.assertEqual(found, [list(row), [cell(value) for value in row.values()]])

    def assert_offers(self, command, options):
        """Each is a name, with any values after an equals sign."""
        offered = {}
        for entry in re.split(r"\n  (?=-)", self.text(command, "--help"))[1:]:
            values = re.search(r"Values: (.*?)\.", " ".join(entry.split()))
            for name in re.match(r"(-\w, )?\S+", entry)[0].split(", "):
                offered[name] = set(values[1].split(", ")) if values else set()
        for option in options.split():
            name, _, values = option.partition("=")
            self.assertIn(name, offered, command)
            self.assertLessEqual(set(filter(None, values.split(","))), offered[name], command)

    def assert_tables(self, tables):
        for call, row in tables.items():
            with self.subTest(call):
                self.assert_holds(self.json(*call.split(), *self.words)[0], row)
                self.assert_first_row(call, row)

    def assert_records(self, records):
        for call, (record, row) in records.items():
            with self.subTest(call):
                self.assert_holds(self.json(*call.split(), *self.words), record)
                self.assert_first_row(call, row)
