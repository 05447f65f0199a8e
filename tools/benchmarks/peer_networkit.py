"""NetworKit's bidirectional search for each pair: peer_networkit.py EDGES PAIRS. Prints JSON."""
import json
import sys
import time

import networkit


def main() -> None:
    ids: dict[str, int] = {}
    with open(sys.argv[1], encoding="utf-8") as lines:
        edges = [[ids.setdefault(word, len(ids)) for word in line.split()] for line in list(lines)[1:]]
    with open(sys.argv[2], encoding="utf-8") as lines:
        pairs = [[ids[word] for word in line.split()] for line in lines]
    networkit.setNumberOfThreads(1)
    graph = networkit.Graph(len(ids))
    for first, second in edges:
        graph.addEdge(first, second)
    steps = []
    start = time.perf_counter()
    for begin, target in pairs:
        # One search object cannot be reused: NetworKit 11.2 then runs out of memory.
        search = networkit.distance.BidirectionalBFS(graph, begin, target, False)
        search.run()
        steps.append(search.getDistance())
    json.dump({"seconds": time.perf_counter() - start, "steps": steps}, sys.stdout)


if __name__ == "__main__":
    main()
