"""Runs each speed row beside its peer. Ends with an error if the two sides' answers differ."""
import argparse
import tempfile
from pathlib import Path

import igraph

from explorer import ExplorerRows
from growth import GrowthRows
from ladders import LadderRows
from page import PageRows
from python_package import PythonRows
from questions import QuestionRows
from release import ReleaseRows
from research import ResearchRows
from study import StudyRows
from whole_lists import WholeListRows

# Each is a method of Bench, here with the heading of its table.
GROUPS = {
    "core": "Connectivity and one ladder",
    "reading": "Reading lists",
    "analysis": "Measures of a whole graph",
    "moves": "Adding and dropping letters",
    "pairs": "Many pairs",
    "ladders": "Matrices, puzzles and chains",
    "queries": "Small questions on a large graph",
    "study": "A lexicon study",
    "research": "Minimal pairs, chance and pseudowords",
    "export": "Exports",
    "explorer": "The explorer",
    "page": "In a browser",
    "python": "Python",
    "growth": "Hard cases",
    "tenfold": "Ten times the size",
    "release": "Beside release 1.2",
}


class Bench(ExplorerRows, GrowthRows, LadderRows, PageRows, PythonRows, QuestionRows, ReleaseRows, ResearchRows,
            StudyRows, WholeListRows):
    pass


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/bench", description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(GROUPS)}; all by default")
    parser.add_argument("--bin", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--peers", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--earlier", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if set(arguments.groups) - set(GROUPS):
        parser.error(f"the groups are {', '.join(GROUPS)}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.bin, arguments.peers, arguments.earlier, Path(scratch))
        for group in arguments.groups or GROUPS:
            bench.report.start(f"{GROUPS[group]} (`{group}`)")
            getattr(bench, group)()
    print(f"\nigraph {igraph.__version__}; {bench.report.missed} targets missed")


if __name__ == "__main__":
    main()
