"""Each export, read back by the program that it is for."""
import csv
import json
import os
import select
import shutil
import subprocess
import unittest
from xml.etree import ElementTree

import networkx

from program import CLASSIC, PROGRAM, ProgramTest

AWKWARD = ["node", "Edge", "graph", "strict", "a\\", 'a"', "a,", "a&", "\\N", "&lt;", "&x;", "%a", "<b>", "007", "=1",
           "it's", "사과", "사자"]


class Exports(ProgramTest):
    def setUp(self):
        super().setUp()
        self.words = ("-w", self.file(AWKWARD), "--any-chars", "--case", "keep", "--begin", "a<")
        self.expected = networkx.Graph()
        self.expected.add_nodes_from(AWKWARD + ["a<"])
        self.expected.add_edges_from((a, b) for a in self.expected for b in self.expected
                                     if len(a) == len(b) and sum(x != y for x, y in zip(a, b)) == 1)

    def assert_is_the_graph(self, graph):
        self.assertEqual(networkx.to_dict_of_dicts(networkx.Graph(graph.edges)),
                         networkx.to_dict_of_dicts(networkx.Graph(self.expected.edges)))
        self.assertEqual(set(graph), set(self.expected))
        distances = networkx.shortest_path_length(self.expected, "a<")
        for word, attributes in graph.nodes(data=True):
            reach = networkx.shortest_path_length(self.expected, word)
            self.assertEqual([attributes.get(name) for name in ("degree", "eccentricity", "distance")],
                             [self.expected.degree(word), max(reach.values()), distances.get(word)], word)
            self.assertEqual(attributes["component"] == 1, word in distances)

    def test_graphml(self):
        self.call("export", *self.words, "-o", "graph.GraphML")
        self.assert_is_the_graph(networkx.read_graphml(self.folder / "graph.GraphML"))

    def test_json(self):
        data = self.json("export", *self.words)
        self.assert_is_the_graph(networkx.node_link_graph({**data, "edges": data["links"]}))

    def test_dot(self):
        data, picture = (subprocess.run(["dot", kind], input=self.text("export", *self.words), encoding="utf-8",
                                        capture_output=True, check=True).stdout for kind in ("-Tjson", "-Tsvg"))
        drawn = json.loads(data)
        graph = networkx.Graph()
        # Newer versions of Graphviz double the backslashes of the texts in JSON, but draw them rightly.
        shown = {node.findtext("{*}title"): node.findtext(".//{*}text")
                 for node in ElementTree.fromstring(picture).iterfind(".//{*}g[@class='node']")}
        texts = [shown[node["name"]] for node in drawn["objects"]]
        for text, node in zip(texts, drawn["objects"]):
            graph.add_node(text, **{name: int(node[name]) for name in
                                    ("degree", "component", "eccentricity", "distance") if node.get(name)})
        graph.add_edges_from((texts[edge["tail"]], texts[edge["head"]]) for edge in drawn["edges"])
        self.assert_is_the_graph(graph)

    def test_csv(self):
        rows = list(csv.reader(self.text("export", *self.words, "--format", "csv").splitlines()))
        self.assertEqual(rows, [["source", "target"]] + sorted(map(sorted, self.expected.edges)))

    def test_titles_and_arrows_are_escaped_too(self):
        for begin, target, change in (("a\\", "a&", "\\→&"), ("&N", "\\N", "&→\\"), ("<a>", "<b>", "a→b")):
            svg = self.text("export", *self.words[:-2], "--from", begin, "--to", target, "--format", "svg")
            texts = [text.text.strip() for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]
            self.assertLessEqual({f"{begin} → {target}", begin, target, change}, set(texts))

    def test_pictures_are_whole_files(self):
        for name, start in (("a b;$(c).png", b"\x89PNG"), ("a.pdf", b"%PDF"), ("a.svg", b"<?xml")):
            self.call("export", "--around", "hit", "-w", self.file(CLASSIC), "-o", name)
            self.assertTrue((self.folder / name).read_bytes().startswith(start))

    def test_a_missing_or_failing_graphviz_leaves_no_file(self):
        call = ("export", *self.words, "-o", "a.svg")
        environment = {**os.environ, "PATH": str(self.folder)}
        self.refuses("apt-get install graphviz", *call, env=environment)
        self.file(["#!/bin/sh", "echo '<svg'; echo 'out of ink' >&2"], "dot").chmod(0o755)
        self.refuses("out of ink", *call, env=environment)
        self.assertEqual(self.files(), ["dot", "list.txt"])

    def test_graphviz_failures_name_their_cause(self):
        call, mock_only = ("export", *self.words, "-o", "a.svg"), {**os.environ, "PATH": str(self.folder)}
        self.file(["#!/bin/sh", "kill -SEGV $$"], "dot").chmod(0o755)
        self.refuses("signal 11", *call, env=mock_only)
        self.file(["#!/bin/sh", f"exec {shutil.which('dot')} -Kabsent"], "dot")
        self.refuses("libgvplugin-neato-layout8", *call, env=mock_only)

    def test_graphviz_ends_with_an_interrupted_export(self):
        os.mkfifo(self.folder / "alive")
        self.file(["#!/bin/sh", f"exec 3>alive; exec {shutil.which('sleep')} 60"], "dot").chmod(0o755)
        with subprocess.Popen([PROGRAM, "export", "--around", "cold", "-o", "a.svg"], cwd=self.folder,
                              env={**os.environ, "PATH": str(self.folder)}) as process:
            with open(self.folder / "alive") as alive:
                process.terminate()
                self.assertTrue(select.select([alive], [], [], 30)[0])

    def test_a_font_is_only_a_name(self):
        for font, family in (('"Noto Sans", serif', "Noto Sans, serif"), ('x" onload="y', "x onload=y"),
                             ("a<b>&c;", "a<b>&c;")):
            svg = ElementTree.fromstring(self.text("export", *self.words, "--font", font, "--format", "svg"))
            self.assertEqual({text.get("font-family") for text in svg.iterfind(".//{*}text")}, {family})

    def test_only_pictures_and_pages_have_a_size_limit_and_it_can_be_waived(self):
        self.refuses("--force", "export", "-o", "a.svg")
        self.refuses("--force", "export", "-o", "a.html", "-w", self.file(chr(0x4E00 + at) for at in range(2100)))
        self.assertTrue(self.text("export").endswith("}\n"))
        self.file(["#!/bin/sh", "echo '<svg></svg>'"], "dot").chmod(0o755)
        mock_only = {**os.environ, "PATH": str(self.folder)}
        self.assertEqual(self.text("export", "-w", self.file(chr(0x4E00 + at) for at in range(740)), "--format", "svg",
                                   "--force", env=mock_only), "<svg></svg>\n")


if __name__ == "__main__":
    unittest.main()
