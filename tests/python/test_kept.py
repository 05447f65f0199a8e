"""A frame of puzzles comes back from keep= with its index, its columns and their types."""
import datetime
import random
import unittest

import pandas
from pandas.testing import assert_frame_equal

import wordgraph

GRAPH = wordgraph.Graph(length=3, quiet=True)
DAYS = pandas.date_range("2027-01-01", periods=4, name="day")
COLUMNS = {
    "plays": [5, 6, 7, 8], "share": [0.5, None, 1e-9, 2.0], "sent": [True, False, True, True], "when": list(DAYS),
    " note ": [" a ", "=1+1", None, "nan"], 7: [{"by": "A"}, [1, 2], (), None],
    "theme": pandas.Categorical(["x", "y", "x", None]), "votes": pandas.array([1, None, 3, 4], "Int8"),
}
INDEXES = [pandas.RangeIndex(4), pandas.Index([9, 3, 3, 1]), DAYS, pandas.Index(list("abcd"), name="id"),
           pandas.MultiIndex.from_product([[1, 2], ["Mon", "Tue"]], names=["week", None])]


class Kept(unittest.TestCase):
    def test_every_cell_survives_rounds_of_replacing(self):
        for seed, index in enumerate(INDEXES * 3):
            draw = random.Random(seed)
            own = pandas.DataFrame({name: COLUMNS[name] for name in draw.sample(list(COLUMNS), 3)})
            frame = pandas.concat([GRAPH.puzzle(steps=3, count=4, seed=seed), own], axis="columns").set_axis(index)
            frame = first = frame[draw.sample(list(frame.columns), frame.shape[1])]
            for _ in range(3):
                hidden = draw.choice(list(frame["begin"]))
                frame = GRAPH.puzzle(keep=frame, hide=[hidden])
                self.assertEqual(list(frame.columns), list(first.columns))
                self.assertNotIn(hidden, list(frame["begin"]))
                assert_frame_equal(frame[own.columns], first[own.columns], check_freq=False, check_column_type=False)

    def test_added_rows_go_on_with_days_and_numbers(self):
        week = GRAPH.puzzle(steps=3, count=4).assign(plays=COLUMNS["plays"])
        for index, added in ((DAYS, pandas.Timestamp("2027-01-05")), (pandas.Index([4, 5, 6, 7]), 8), (INDEXES[0], 4)):
            more = GRAPH.puzzle(keep=week.set_axis(index), count=5)
            self.assertEqual((list(more.index), list(more["plays"].fillna(0))), ([*index, added], [5, 6, 7, 8, 0]))

    def test_dates_may_be_a_column_or_the_index(self):
        week = GRAPH.puzzle(steps=3, count=4, start=datetime.date(2027, 1, 1))
        self.assertEqual(list(week["date"]), list(DAYS.astype(str)))
        typed = week.assign(date=DAYS)
        for frame in (week, typed, typed.set_index("date"), week.assign(date=DAYS.to_period()),
                      week.assign(date=DAYS.date)):
            again = GRAPH.puzzle(keep=frame, start="2027-01-02", hide=list(week["begin"]), count=5).reset_index()
            self.assertEqual(list(again["begin"][:4] == week["begin"]), [True, False, False, False])
            self.assertEqual(again["date"].dtype, frame.reset_index()["date"].dtype)
            self.assertEqual(str(again["date"][4])[:10], "2027-01-05")


if __name__ == "__main__":
    unittest.main()
