"""The rows for many targets, other ladders and puzzles."""
import json
import random

from measure import output, seconds, show, table, timed
from rows import INSANE, ONE_THREAD, Rows, require


class LadderRows(Rows):
    def ladders(self) -> None:
        rows = table(self.ours("words", INSANE, "--columns", "word,component"))
        largest = [number for number, row in enumerate(rows) if row["component"] == "1"]
        chosen = random.Random(1).sample(largest, 5000)
        matrix = self.ours("matrix", INSANE, "--targets", self.list_of("chosen.txt", (rows[n]["word"] for n in chosen)))
        graph = self.igraph_of(INSANE)
        peer_taken, steps = timed(lambda: graph.distances(chosen, chosen))
        require(json.loads(output([*matrix, "--format", "json"]))["steps"] == steps, "the matrix")
        taken, memory = self.time_and_memory([*matrix, "--format", "tsv", *ONE_THREAD])
        self.report.gain("`matrix`, 5,000 × 5,000, insane, 1 thread", taken, "igraph `distances`", peer_taken, 15)
        self.report.row("memory of that matrix", show(memory, "MB"))

        slack = self.ours("ladder", INSANE, "atlases", "cabaret", "--slack", 20)
        require(len(table(slack)) == 1000, "the number of ladders")
        many, one = seconds(slack, slack[:-2])
        self.report.cost("the first 1,000 ladders with `--slack 20`, insane", many, "one ladder", one)

        for job, count, options in (("a graded year of puzzles", 365, ("--steps", "4-8")),
                                    ("1,000 unique six-step puzzles", 1000, ("--unique", "--steps", 6))):
            puzzles = [self.programs / "wordgraph", "puzzle", "--count", count, *options]
            require(len(table(puzzles)) == count, "the number of puzzles")
            self.report.alone(job, seconds(puzzles)[0], 1)

        program = self.programs / "wordgraph"
        year = [program, "puzzle", "--steps", "4-8", "--count", 365, "--format", "csv"]
        stored = self.list_of("year.csv", output(year).splitlines())
        hidden = self.list_of("hidden.txt", ["lane"])
        self.compare("`--keep` on a graded year, with one word hidden, 1 thread",
                     [program, "puzzle", "-q", "--keep", stored, "--hide", hidden], "making it", year, 1)
        self.compare("100 chains, 1 thread", [program, "chain", "--count", 100], "a graded year", year, 1)
        spoken, spelled = seconds([program, "ladder", "cat", "dog", "--sounds"], [program, "ladder", "cold", "warm"],
                                  runs=51)
        self.report.cost("`ladder cat dog --sounds`", spoken, "`ladder cold warm`", spelled, 5)
