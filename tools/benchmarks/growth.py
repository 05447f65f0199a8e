"""The rows in which a job is set beside a smaller or simpler one, all on one thread."""
import json
import random

from measure import Command
from rows import CMUDICT, ENGLISH, INSANE, INSERT_DELETE, KOREAN, ONE_THREAD, POLISH, Rows

YEAR = ("--steps", "4-8", "--count", 365)


class GrowthRows(Rows):
    def growth(self) -> None:
        characters = [chr(0x4E00 + number) for number in range(2000)]
        self.compare("`network` with insert-delete, 2,000 Chinese characters and a longer word",
                     self.ours("network", self.list_of("more.txt", [*characters, "一一"]), *INSERT_DELETE), "without it",
                     self.ours("network", self.list_of("characters.txt", characters), *INSERT_DELETE), 4)
        year = [self.programs / "wordgraph", "puzzle", *YEAR]
        self.compare("3,650 graded puzzles", [*year[:-1], 3650], "365", year, 15)
        stats = self.ours("stats", INSANE)
        self.compare("a graded year from insane", self.ours("puzzle", INSANE, *YEAR), "`stats`", stats, 30)
        self.compare("a graded year from insane, with `--common-builtin`",
                     self.ours("puzzle", INSANE, *YEAR, "--common-builtin"), "`stats`", stats, 10)
        self.compare("a graded year from Korean", self.ours("puzzle", KOREAN, *YEAR), "`stats`",
                     self.ours("stats", KOREAN), 30)
        draw = random.Random(1)
        dense = self.list_of("dense.txt", (first + second for first in characters[:190] for second in characters[:190]
                                           if draw.random() < 0.84))
        self.compare("`stats` of 30,000 words of two letters", self.ours("stats", dense), "`histogram`",
                     self.ours("histogram", dense), 1.5)
        self.compare("reading CMUdict", self.ours("neighbors", CMUDICT, "cat", "--sounds"), "`stats`, insane", stats, 1)
        self.compare("`--keep` with 10,000 columns", self.wide_table(10_000), "1,000", self.wide_table(1000), 15)
        ours, plain = (self.time_and_memory(self.ours(name, POLISH, *ONE_THREAD), 3) for name in ("contrasts", "stats"))
        self.report.cost("`contrasts`, Polish", ours[0], "`stats`", plain[0], 4)
        self.report.cost("its memory", ours[1], "`stats`", plain[1], 2, "MB")
        self.compare("`old20` of 600 strings of 65 letters", self.old20_of(65), "64 letters", self.old20_of(64), 5)
        self.compare("refusing a ladder of five syllables, Korean with `--expand`",
                     self.ours("ladder", KOREAN, "객관화되다", "객관화하다", "--expand"), "refusing `stats`",
                     self.ours("stats", KOREAN, "--expand"), 4, status=2)

    def tenfold(self) -> None:
        for (name, large), small in zip(self.every_command(10).items(), self.every_command(1).values()):
            self.compare(f"`{name}`", large, "the usual size", small, 12 if name == "contrasts" else 15)

    def wide_table(self, columns: int) -> Command:
        rows = ["begin,target," + ",".join(f"c{at}" for at in range(columns)), "boot,drag" + ",x" * columns]
        return [self.programs / "wordgraph", "puzzle", "-q", "--keep", self.list_of(f"wide{columns}.csv", rows)]

    def old20_of(self, length: int) -> Command:
        draw = random.Random(1)
        strings = self.list_of(f"{length}.txt", ("".join(draw.choices("acgt", k=length)) for _ in range(600)))
        return self.ours("norms", strings, "--columns", "word,old20")

    def every_command(self, copies: int) -> dict[str, Command]:
        """On so many copies of English, each between its own first and last letter, with as many more questions."""
        english, largest, draw = self.column_of(ENGLISH), self.largest_component(ENGLISH), random.Random(1)
        marks = "abcdefghij"[:copies]
        words = self.list_of(f"english{copies}.txt",
                             (f"{mark}{word}{mark}" for mark in marks for word in english))
        asked = [f"a{word}a" for word in draw.choices(largest, k=1000 * copies)]
        targets = self.list_of(f"targets{copies}.txt", asked)
        pairs = self.list_of(f"pairs{copies}.txt", (" ".join(draw.sample(asked, 2)) for _ in range(100_000 * copies)))
        cases = self.list_of(f"cases{copies}.json", [json.dumps({"begin": "cold", "target": "warm", "words": english})]
                             * copies)
        extra = self.list_of(f"extra{copies}.txt", (f"{mark}{word[1:]}e{mark}" for mark in marks for word in english))
        ends = ("acolda", "awarma")
        arguments: dict[str, tuple[object, ...]] = {
            "ladder": ends,
            "distances": (ends[0], "--targets", targets),
            "matrix": ("--begins", targets, "--targets", self.list_of("columns.txt", asked[:1000])),
            "pairs": (pairs,),
            "neighbors": tuple(asked),
            "export": (),
            "stats": (),
            "components": (),
            "words": (),
            "norms": tuple(asked[:100]),
            "network": (),
            "hardest": (),
            "histogram": (),
            "cuts": (),
            "edges": (),
            "contrasts": (),
            "joins": ("--extra", extra),
            "baseline": ("--runs", 3),
            "pseudowords": tuple(asked[:100]),
            "puzzle": ("--steps", "4-8", "--count", 365 * copies),
            "chain": ("--count", 100 * copies),
            "sheet": (self.list_of(f"ladders{copies}.txt", ["acolda acorda acarda"] * 1000 * copies),),
            "check": (ends[0], "acorda"),
            "hint": (ends[0], "--target", ends[1]),
            "connect": (*ends, "--extra", targets),
        }
        commands = {name: self.ours(name, words, *more) for name, more in arguments.items()}
        return {**commands, "solve": [self.programs / "wordgraph", "solve", cases]}
