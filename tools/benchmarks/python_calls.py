"""Times the Python package, and prints JSON: python_calls.py LIST PAIRS"""
import json
import statistics
import sys
from pathlib import Path

import networkx
import pandas  # noqa: F401 So that importing it is not timed.

import wordgraph
from measure import timed


def main() -> None:
    loads, tables = [], []
    for _ in range(9):
        taken, graph = timed(lambda: wordgraph.Graph(sys.argv[1], quiet=True))
        loads.append(taken)
        tables.append(timed(graph.words)[0])
    pairs = [line.split() for line in Path(sys.argv[2]).read_text(encoding="utf-8").splitlines()]
    peer = graph.to_networkx()
    ours, steps = timed(lambda: [graph.ladder(begin, target)["steps"] for begin, target in pairs])
    theirs, peer_steps = timed(
        lambda: [len(networkx.shortest_path(peer, begin, target)) - 1 for begin, target in pairs]
    )
    # From a word to itself there is nothing to search, so all of this time is added to the library's.
    trivial = [timed(lambda: [graph.ladder(begin, begin) for begin, _ in pairs])[0] / len(pairs) for _ in range(9)]
    json.dump(
        {
            "load": statistics.median(loads),
            "words": statistics.median(tables),
            "ladders": ours,
            "networkx": theirs,
            "same": steps == peer_steps,
            "query": statistics.median(trivial),
        },
        sys.stdout,
    )


if __name__ == "__main__":
    main()
