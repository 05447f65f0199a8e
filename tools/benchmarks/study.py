"""The rows for a lexicon study: old20, communities, the network table and norms."""
import math
import random
import statistics
from pathlib import Path

from measure import seconds, table, timed
from rows import CMUDICT, ENGLISH, INSANE, INSERT_DELETE, ONE_THREAD, POLISH, Rows, require

SOUNDS = ("--sounds", "--all-variants", *INSERT_DELETE)


class StudyRows(Rows):
    def study(self) -> None:
        if self.has_peer("rapidfuzz", "`old20`"):
            self.old20("English", ENGLISH, 10)
            self.old20("insane", INSANE, 20)
        self.communities()
        self.network()
        self.sampling()
        sampled, stats = seconds(self.ours("network", POLISH, "--sample", 512, *INSERT_DELETE, *ONE_THREAD),
                                 self.ours("stats", POLISH, *INSERT_DELETE, *ONE_THREAD), runs=1)
        self.report.cost("`network --sample 512`, Polish with insert-delete, 1 thread", sampled, "`stats`", stats, 4)
        words = random.Random(1).sample([row["word"] for row in table(self.ours("words", ENGLISH))], 100)
        stimuli = self.list_of("stimuli.txt", words[:50] + [word[::-1] for word in words[50:]])
        norms = self.ours("norms", ENGLISH, "--targets", stimuli, *ONE_THREAD)
        self.report.alone("`norms`, 100 stimuli, English, 1 thread", seconds(norms)[0], 0.2)

    def old20(self, name: str, words: Path, least: float) -> None:
        taken, rows = timed(lambda: table(self.ours("words", words, "--columns", "word,old20", *ONE_THREAD)))
        found = {row["word"]: float(row["old20"]) for row in rows}
        queries = random.Random(1).sample(list(found), 2000)
        peer = self.ask_peer("rapidfuzz", self.list_of("words.txt", found), self.list_of("queries.txt", queries))
        require(all(math.isclose(found[word], peer["old20"][word]) for word in queries), "old20")
        self.report.gain(f"`old20`, {name}, 1 thread", taken, "RapidFuzz `cdist`",
                         peer["seconds"] * len(found) / len(queries), least)

    def communities(self) -> None:
        command, without = (self.ours("words", INSANE, "--columns", column, *ONE_THREAD)
                            for column in ("community", "component"))
        graph = self.igraph_of(INSANE)
        peer_taken, peer = timed(lambda: graph.community_leiden("modularity", n_iterations=2))
        ours, theirs = (graph.modularity(groups)
                        for groups in ([int(row["community"]) for row in table(command)], peer.membership))
        taken, base = seconds(command, without)
        self.report.gain("what `community` adds, insane, 1 thread", taken - base, "igraph's Leiden", peer_taken, 2)
        self.report.row("modularity of those communities", f"{ours:.5f}", f"igraph's Leiden: {theirs:.5f}", "",
                        "no lower", ours >= theirs)

    def network(self) -> None:
        command = self.ours("network", CMUDICT, *SOUNDS, *ONE_THREAD)
        found, graph = table(command)[0], self.igraph_of(CMUDICT, *SOUNDS)
        rest, figures = timed(lambda: {"components": len(graph.connected_components()),
                                       "transitivity": graph.transitivity_undirected(),
                                       "clustering": graph.transitivity_avglocal_undirected(),
                                       "assortativity": graph.assortativity_degree()})
        require(all(math.isclose(float(found[key]), value) for key, value in figures.items()), "the network table")
        rest += timed(lambda: graph.community_leiden("modularity", n_iterations=2))[0]
        largest = graph.connected_components().giant()
        sources = random.Random(1).sample(range(largest.vcount()), 1000)
        searching, closeness = timed(lambda: largest.closeness(sources))
        require(math.isclose(statistics.mean(1 / value for value in closeness), float(found["mean_steps"]),
                             rel_tol=0.02), "the mean steps")
        self.report.gain("`network`, CMUdict with insert-delete, 1 thread", seconds(command, runs=3)[0], "igraph",
                         rest + searching * largest.vcount() / len(sources), 50)

    def sampling(self) -> None:
        def mean_steps(*more: object) -> float:
            return float(table(self.ours("network", CMUDICT, *SOUNDS, *more))[0]["mean_steps"])

        exact = mean_steps()
        errors = [abs(mean_steps("--sample", 512, "--seed", seed) / exact - 1) for seed in range(1, 11)]
        self.report.row("error of `mean_steps` with `--sample 512`, CMUdict, 10 seeds",
                        f"mean {statistics.mean(errors):.2%}, worst {max(errors):.2%}")
        for column in ("closeness", "betweenness"):
            command = self.ours("words", CMUDICT, *SOUNDS, "--columns", f"component,{column}")
            true, guessed = ([float(row[column]) for row in table([*command, *more]) if row["component"] == "1"]
                             for more in ((), ("--sample", 512)))
            errors = [abs(guess / value - 1) for value, guess in zip(true, guessed, strict=True) if value]
            self.report.row(f"error of sampled `{column}`, CMUdict",
                            f"median {statistics.median(errors):.2%}, r = {statistics.correlation(true, guessed):.3f}")
