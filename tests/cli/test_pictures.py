"""Still pictures, measured in the SVG that Graphviz draws."""
import itertools
import re
import struct
import unittest
from xml.etree import ElementTree

from program import CLASSIC, ProgramTest

SLIDE = ("--size", "1920x1080")


class Pictures(ProgramTest):
    def labels(self, *options):
        """Each labelled word's type size and box."""
        svg = ElementTree.fromstring(self.text("export", *options, "--format", "svg"))
        found = {}
        for node in svg.iterfind(".//{*}g[@class='node']"):
            text = node.find(".//{*}text")
            if text is None or not node.findtext("{*}title").startswith("n"):
                continue
            numbers = [float(number) for number in re.findall(r"-?[\d.]+", node.find(".//{*}path").get("d"))]
            self.assertEqual(node.find(".//{*}a").get("{http://www.w3.org/1999/xlink}title"), text.text)
            found[text.text] = (
                float(text.get("font-size")),
                min(numbers[::2]),
                max(numbers[::2]),
                min(numbers[1::2]),
                max(numbers[1::2]),
            )
        return found

    def test_on_a_slide_labels_are_large_apart_and_use_the_space(self):
        for options, least in (
            (("--around", "cat"), 170),
            (("--from", "witch", "--to", "fairy"), 15),
            (("--component", "cat", "--length", 3), 40),
            (("--component", "befit"), 40),
        ):
            labels = self.labels(*options, *SLIDE)
            self.assertGreaterEqual(len(labels), least, options)
            self.assertIn(options[1], labels)
            fonts, lefts, rights, tops, bottoms = zip(*labels.values())
            self.assertGreaterEqual(min(fonts), 24)
            self.assertTrue(1400 < max(rights) - min(lefts) < 1920 and 600 < max(bottoms) - min(tops) < 1080, options)
            for a, b in itertools.combinations(labels.values(), 2):
                self.assertTrue(a[2] <= b[1] or b[2] <= a[1] or a[4] <= b[3] or b[4] <= a[3], options)

    def test_a_png_has_the_size_that_was_asked_for(self):
        self.call("export", "--around", "cold", "--size", "640x900", "-o", "a.png")
        self.assertEqual(struct.unpack(">II", (self.folder / "a.png").read_bytes()[16:24]), (640, 900))
        for size in ("big", "1920", "10x10"):
            self.refuses("--size", "export", "--around", "cold", "--size", size)

    def test_ladders_run_down_to_several_targets(self):
        labels = self.labels(
            "-w", self.file(CLASSIC), "--from", "hit", "--to", "dog", "--to", "lot", "--direction", "down"
        )
        self.assertEqual(set(labels), {"hit", "hot", "dot", "lot", "dog"})
        self.assertTrue(labels["hit"][3] < labels["hot"][3] < labels["dot"][3] < labels["dog"][3])

    def test_a_fog_of_edges_is_left_out_of_the_picture_but_not_of_the_data(self):
        call = ("export", "--around", "cat")
        self.assertEqual(self.text(*call, "--format", "svg").count('class="edge"'), len(self.json(*call)["nodes"]) - 1)
        self.assertEqual(self.text(*call).count(" -- "), len(self.json(*call)["links"]))

    def test_tooltips_keep_awkward_words(self):
        words = ["a\\", "\\N", "&lt;", 'a"', "a&", "<b>"]
        self.assertEqual(set(self.labels("-w", self.file(words), "--any-chars", "--case", "keep")), set(words))

    def test_any_measure_is_carried_and_colours(self):
        words = ("-w", self.file(CLASSIC))
        expected = {
            row["word"]: row["betweenness"] for row in self.json("words", *words, "--columns", "word,betweenness")
        }
        self.assertEqual(
            {
                node["id"]: node["betweenness"]
                for node in self.json("export", *words, "--color", "betweenness")["nodes"]
            },
            expected,
        )
        self.assertIn('<data key="name">cog</data>', self.text("export", *words, "--format", "graphml"))
        self.assertEqual(len(self.labels(*words, "--columns", "word,listed,clustering", "--color", "closeness")), 6)
        self.refuses("--color", "export", *words, "--color", "word")


if __name__ == "__main__":
    unittest.main()
