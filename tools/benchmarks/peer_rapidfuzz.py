"""OLD20 from RapidFuzz's distances: peer_rapidfuzz.py WORDS QUERIES. Prints JSON."""
import json
import sys
import time
from pathlib import Path

import numpy
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein


def main() -> None:
    words, queries = (Path(name).read_text(encoding="utf-8").split() for name in sys.argv[1:3])
    # Queries of like length share vector lanes, which is RapidFuzz at its fastest.
    queries.sort(key=len)
    start = time.perf_counter()
    distances = process.cdist(queries, words, scorer=Levenshtein.distance, dtype=numpy.uint8, workers=1)
    taken = time.perf_counter() - start
    means = {query: float(numpy.partition(row[row > 0], 19)[:20].mean()) for query, row in zip(queries, distances)}
    json.dump({"seconds": taken, "old20": means}, sys.stdout)


if __name__ == "__main__":
    main()
