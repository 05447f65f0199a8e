"""From a pronouncing dictionary to its degrees and its robustness: robustness.py CMUDICT PLOT.png"""
import random
import sys

import matplotlib.pyplot as pyplot

import wordgraph

graph = wordgraph.Graph(sys.argv[1], sounds=True, moves=["substitute", "insert-delete"])
_, (left, right) = pyplot.subplots(1, 2, figsize=(10, 4), layout="constrained")

graph.histogram(of="degree").plot.scatter("degree", "words", logy=True, ax=left)

words = graph.words(columns=["word", "sounds", "degree", "component"])
largest = words[words["component"] == 1]
orders = {"at random": random.Random(1).sample(list(largest.index), len(largest)),
          "best connected first": list(largest.sort_values("degree", ascending=False).index)}
shares = [tenth / 10 for tenth in range(10)]
for name, order in orders.items():
    sizes = []
    for share in shares:
        kept = largest.loc[order[round(share * len(order)):]]
        rest = wordgraph.Graph(zip(kept["word"], kept["sounds"]), sounds=True, notation="symbols",
                               moves=["substitute", "insert-delete"], quiet=True)
        sizes.append(rest.histogram(of="component-size")["size"].max() / len(largest))
    right.plot(shares, sizes, marker="o", label=name)
right.set(xlabel="share of words removed", ylabel="share still in one component")
right.legend()
pyplot.savefig(sys.argv[2])
