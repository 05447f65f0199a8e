"""The rows beside release 1.2, all on one thread."""
import os
import random
from pathlib import Path

from measure import Command, output, seconds
from rows import CMUDICT, ENGLISH, INSANE, INSERT_DELETE, ONE_THREAD, Rows, require


class ReleaseRows(Rows):
    def release(self) -> None:
        if not (self.earlier / "wordgraph").exists():
            self.report.row("beside release 1.2", "skipped: its commit is not in this checkout")
            return
        self.beside("`ladder cold warm`", [self.programs / "wordgraph", "ladder", "cold", "warm"], 1, 201)
        sounds = ("--sounds", "--first-variant", *INSERT_DELETE)
        self.beside("`norms` of all of CMUdict", self.ours("norms", CMUDICT, *sounds), 1.5)
        chosen = self.list_of("chosen.txt", random.Random(1).sample(self.largest_component(INSANE), 5000))
        self.beside("`matrix`, 5,000 × 5,000, insane", self.ours("matrix", INSANE, "--targets", chosen), 1.4)
        stimuli = self.list_of("stimuli.txt", random.Random(1).sample(self.column_of(ENGLISH), 1000))
        for job, call, as_before in (
                ("`baseline`, English", self.ours("baseline", ENGLISH), ("--order", 3, "--smoothing", 0)),
                ("1,000 `pseudowords`, English", self.ours("pseudowords", ENGLISH, "--targets", stimuli),
                 ("--match", "n,old20"))):
            self.beside(f"{job}, by each release's defaults", call, 1, is_same=False)
            self.beside(f"{job}, by those of 1.2", call, 1, is_same=False, own=as_before)
        ours, earlier = (self.first_build(source) for source in (Path(__file__).parents[2], self.earlier.parents[1]))
        self.report.gain("the first build, in processor time", ours, "1.2", earlier, 1.2)

    def first_build(self, source: Path) -> float:
        folder = self.scratch / f"build-of-{source.name}"
        before = os.times()
        output(["cmake", "-S", source, "-B", folder, "-G", "Ninja", "-DBUILD_TESTING=OFF"])
        output(["cmake", "--build", folder, "--target", "wordgraph_program", "--parallel", 2])
        return sum(os.times()[2:4]) - sum(before[2:4])

    def beside(self, job: str, call: Command, least: float, runs: int = 5, is_same: bool = True,
               own: Command = ()) -> None:
        ours = [*call, *ONE_THREAD, "--format", "tsv"]
        theirs = [self.earlier / "wordgraph", *ours[1:]]
        require(not is_same or output(ours) == output(theirs), job)
        taken, earlier = seconds([*ours, *own], theirs, runs=runs)
        self.report.gain(job, taken, "1.2", earlier, least)
