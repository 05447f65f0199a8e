"""The tables of puzzles that releases have written open whole. Rows are only ever added here."""
import unittest

from program import ProgramTest

PRINTED = "hat → cog: 3 steps, 1 shortest ladder"
RECORD = '{"begin":"hat","target":"cog","steps":3,"count":"1","ladder":["hat","cat","cot","cog"]'
# The puzzle from hat to cog in each format, and the owner's cells that it has.
STORED = [
    # Version 1, of release 1.0.
    ([PRINTED, "--reveal shows the answer; --seed 2 draws again"], {}),
    ([PRINTED, "  hat", "  cat  h→c", "  cot  a→o", "  cog  t→g"], {}),
    (["begin,target,steps,count,ladder", "hat,cog,3,1,hat cat cot cog"], {}),
    (["begin\ttarget\tsteps\tcount\tladder", "hat\tcog\t3\t1\that cat cot cog"], {}),
    (["[", RECORD + "}", "]"], {}),
    # Version 2, of release 1.1.
    ([PRINTED], {}),
    (["\ufeffbegin,target,steps,count,ladder,detours", "hat,cog,3,1,hat cat cot cog,0"], {}),
    (["begin\ttarget\tsteps\tcount\tladder\tdetours", "hat\tcog\t3\t1\that cat cot cog\t"], {}),
    (["[", RECORD + ',"detours":0}', "]"], {}),
    # Version 3, of release 1.2.
    (["begin,target,steps,count,ladder,detours,day,note", 'hat,cog,3,1,hat cat cot cog,0,#1,"a, ""b"""'],
     {"day": "#1", "note": 'a, "b"'}),
    (["begin,target,steps,count,ladder,detours,phone", "hat,cog,3,1,hat cat cot cog,0,'+44 20"], {"phone": "+44 20"}),
    (["begin\ttarget\tsteps\tcount\tladder\tdetours\tnote", 'hat\tcog\t3\t1\that cat cot cog\t0\t"a\tb', 'c"'],
     {"note": "a\tb\nc"}),
    (["[", RECORD + ',"detours":0,"day":"1","column_8":null}', "]"], {"day": "1", "column_8": None}),
    # Version 4, of release 2.0.
    ([PRINTED + ", 2027-01-31"], {"date": "2027-01-31"}),
    (["day,begin,target,next,steps,count,ladder,detours,date", "#1,hat,cog,=A2+1,3,1,hat cat cot cog,0,2027-01-31"],
     {"day": "#1", "next": "=A2+1", "date": "2027-01-31"}),
    (["[", RECORD + ',"detours":0,"date":"2027-01-31","by":{"id":7}}', "]"], {"date": "2027-01-31", "by": {"id": 7}}),
]


class StoredTables(ProgramTest):
    def test_each_is_read_back(self):
        words = ("-w", self.file("cat bat hat cot cog emu".split()))
        for lines, own in STORED:
            with self.subTest(lines):
                earlier = self.file(lines, "earlier")
                self.assertEqual(self.json("pairs", earlier, *words),
                                 [{"begin": "hat", "target": "cog", "steps": 3, "status": "ok"}])
                left = self.json("puzzle", "--steps", 3, "--count", 9, "--not-in", earlier, *words)
                self.assertEqual([{row["begin"], row["target"]} for row in left], [{"bat", "cog"}])
                self.assertEqual(self.json("puzzle", "--keep", earlier, *words),
                                 [{"begin": "hat", "target": "cog", "steps": 3, "count": "1",
                                   "ladder": ["hat", "cat", "cot", "cog"], "detours": 0, **own}])


if __name__ == "__main__":
    unittest.main()
