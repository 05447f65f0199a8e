#!/usr/bin/env python3
"""Fails if a folder of src/ includes one that is not before it: support, words, graph, then the rest."""
import re
import sys
from pathlib import Path

LAYERS = {"support": 0, "words": 1, "graph": 2, "ladders": 3, "analysis": 3, "export": 3}
HEADERS = {"error": "support", "work": "support", "queries": "words", "boost_graph": "graph", "puzzles": "ladders"}


def main() -> None:
    source = Path(__file__).resolve().parents[2] / "src"
    faults = []
    for file in sorted(source.rglob("*.[ch]pp")):
        folder = file.relative_to(source).parts[0]
        for name in re.findall(r'^#include (?:"|<wordgraph/)(\w+)', file.read_text(encoding="utf-8"), re.M):
            other = HEADERS.get(name, name)
            if other != folder and LAYERS[other] >= LAYERS[folder]:
                faults.append(f"{file} includes {other}")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
