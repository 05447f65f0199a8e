"""Still pictures, measured in the SVG that Graphviz draws."""
import itertools
import math
import random
import re
import struct
import subprocess
import unittest
from xml.etree import ElementTree

from program import CLASSIC, ProgramTest

SLIDE = ("--size", "1920x1080")


def points_of(group):
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", group.find(".//{*}path").get("d"))]
    return list(zip(numbers[::2], numbers[1::2]))


def along(points):
    """Points of a chain of Bézier curves, at most two pixels apart."""
    for start in range(0, len(points) - 3, 3):
        piece = points[start:start + 4]
        parts = 1 + int(1.5 * max(map(math.dist, piece, piece[1:])))
        for share in (part / parts for part in range(parts + 1)):
            weights = [math.comb(3, at) * share ** at * (1 - share) ** (3 - at) for at in range(4)]
            yield [sum(weight * point[axis] for weight, point in zip(weights, piece)) for axis in (0, 1)]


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

    def edges_behind_words(self, *options):
        svg = ElementTree.fromstring(self.text("export", *options, "--format", "svg"))
        boxes = {node.findtext("{*}title"): [(min(axis), max(axis)) for axis in zip(*points_of(node))]
                 for node in svg.iterfind(".//{*}g[@class='node']") if node.find(".//{*}path") is not None}
        edges = list(svg.iterfind(".//{*}g[@class='edge']"))
        self.assertTrue(boxes and edges, options)
        found = []
        for edge in edges:
            ends, curve = re.findall(r"n\d+", edge.findtext("{*}title")), list(along(points_of(edge)))
            xs, ys = ((min(axis), max(axis)) for axis in zip(*curve))
            for name, ((left, right), (top, bottom)) in boxes.items():
                if name not in ends and left < xs[1] and xs[0] < right and top < ys[1] and ys[0] < bottom:
                    found += [(ends, name)] * any(left < x < right and top < y < bottom for x, y in curve)
        return found

    def test_no_edge_runs_behind_a_word(self):
        for options in (("-w", self.file(CLASSIC), "--around", "hit", "--depth", 4), ("--component", "blackens"),
                        ("--component", "blackens", *SLIDE), ("--around", "cold", *SLIDE),
                        ("--from", "water", "--to", "tough", *SLIDE)):
            self.assertEqual(self.edges_behind_words(*options), [], options)

    def test_no_edge_runs_behind_a_word_in_random_graphs(self):
        draw = random.Random(1)
        for count, length in itertools.product((8, 20, 45, 110), (3, 4)):
            words = ["".join(draw.choices("aimw" + "st" * (count > 40), k=length)) for _ in range(count)]
            words.append("q" + words[0][1:])
            listed = ("-w", self.file(words), *draw.choice([(), SLIDE, ("--size", "900x1200")]))
            far = self.json("distances", words[0], *listed[:2])[-1]["target"]
            for selection in ((), ("--around", words[0], "--depth", 5), ("--from", words[0], "--to", far)):
                self.assertEqual(self.edges_behind_words(*listed, *selection), [], (words, listed, selection))

    def test_all_text_is_inside_the_frame_and_captions_count_what_is_drawn(self):
        draw = random.Random(1)
        words = [row["word"] for row in self.json("words", "--top", 3000, "--length", "4-6") if row["degree"] > 1]
        for word in ["happy", "snow", *draw.sample(words, 14)]:
            size = draw.choice(["1920x1080", "800x600", "600x900", "300x240"])
            kind = draw.choice([("--around", word), ("--around", word, "--depth", 1), ("--from", word, "--to", word)])
            svg = ElementTree.fromstring(self.text("export", *kind, "--size", size, "--format", "svg"))
            _, _, width, height = map(float, svg.get("viewBox").split())
            dx, dy = map(float, re.search(r"translate\((\S+) (\S+)\)", svg.find("{*}g").get("transform")).groups())
            for text in svg.iterfind(".//{*}text"):
                x, y, font = (float(text.get(name)) for name in ("x", "y", "font-size"))
                self.assertTrue(0 <= x + dx <= width and 0.7 * font <= y + dy <= height, (kind, size, text.text))
            caption = re.search(r"(\d+)( of \S+)? edges", " ".join(svg.itertext()))
            if caption:
                self.assertEqual(int(caption[1]), len(svg.findall(".//{*}g[@class='edge']")), (kind, size))

    def test_every_edge_is_drawn_at_one_step_or_by_force(self):
        for call in (("--around", "care", "--depth", 1), ("--around", "cold", "--force"),
                     ("--around", "cold", "--title", "")):
            self.assertEqual(self.text("export", *call, "--format", "svg").count('class="edge"'),
                             len(self.json("export", *call)["links"]))

    def test_edges_that_are_too_many_to_bend_show_through_the_words(self):
        svg = self.text("export", "--component", "cat", "--format", "svg")
        labels = re.findall(r'<path fill="#\w+"( fill-opacity="0\.\d+")?', svg)
        self.assertTrue(len(labels) > 50 and all(labels))

    def test_a_legend_skips_no_value_and_the_marks_are_explained(self):
        values = sorted({node["eccentricity"] for node in self.json("export", "--component", "strong")["nodes"]})
        legend = re.findall(r"\xa0(\d+)\xa0", self.text("export", "--component", "strong"))
        self.assertEqual(legend, [*map(str, values)])
        self.assertRegex(self.text("export", "--from", "water", "--to", "tough", *SLIDE), "red: .*dot: ")

    def test_right_to_left_ladders_run_as_their_title(self):
        labels = self.labels("-w", self.file(["שלום", "חלום"]), "--from", "שלום", "--to", "חלום")
        self.assertGreater(labels["שלום"][1], labels["חלום"][2])

    def test_a_figure_for_a_journal_has_no_heading_and_few_labels(self):
        for call in (("--around", "cold"), ("--from", "cold", "--to", "warm"), ("--component", "befit")):
            svg = self.text("export", *call, "--title", "", "--color", "none", "--max-labels", 3, "--format", "svg")
            texts = [text for text in re.findall(r">([^<]+)</text>", svg) if "→" not in text]
            self.assertTrue(call[1] in texts and len(texts) <= 3, texts)

    def test_plain_dot_is_named_by_its_words_and_obeys_any_engine(self):
        words = ["node", "nods", "a\\", 'a"', "%ab", "&lt;", "\\N"]
        dot = self.text("export", "-w", self.file(words), "--any-chars", "--case", "keep", "--plain",
                        "--columns", "shape")
        self.assertIn('"node" -- "nods"', dot)
        drawn = [subprocess.run([engine, "-Tsvg", "-Nshape=hexagon"], input=dot, capture_output=True, text=True)
                 for engine in ("dot", "circo")]
        self.assertTrue(drawn[0].stdout != drawn[1].stdout and drawn[0].stderr == "")
        texts = ElementTree.fromstring(drawn[0].stdout).iterfind(".//{*}text")
        self.assertEqual({text.text for text in texts}, set(words))
        self.refuses("--format dot", "export", "--around", "cold", "--plain", "--format", "svg")

    def test_among_crowded_ladders_one_is_labelled_whole(self):
        for direction in ("right", "down"):
            labelled = self.labels("--from", "water", "--to", "tough", "--direction", direction, *SLIDE)
            ladders = self.json("ladder", "water", "tough", "--all")["ladders"]
            self.assertTrue(any(set(ladder) <= set(labelled) for ladder in ladders), direction)

    def test_nearer_words_get_labels_first(self):
        call = ("--around", "cold", "--depth", 4)
        labelled = self.labels(*call, *SLIDE)
        steps = {node["id"]: node["distance"] for node in self.json("export", *call)["nodes"]}
        dots = steps.keys() - labelled
        self.assertLessEqual(max(steps[word] for word in labelled), min(steps[word] for word in dots))

    def test_an_svg_has_the_pixels_that_were_asked_for(self):
        svg = ElementTree.fromstring(self.text("export", "--around", "cold", *SLIDE, "--format", "svg"))
        self.assertEqual((svg.get("width"), svg.get("height")), ("1920", "1080"))

    def test_an_arabic_underline_allows_for_joined_letters(self):
        # Three narrow teeth, and then a wide last letter that takes the left half of the word.
        call = ("-w", self.file(["تبنس", "تبنص"]), "--from", "تبنس", "--to", "تبنص")
        _, left, right, _, _ = self.labels(*call)["تبنص"]
        svg = ElementTree.fromstring(self.text("export", *call, "--format", "svg"))
        mark = [node for node in svg.iterfind(".//{*}g[@class='node']") if node.findtext("{*}title") == "mark1"][0]
        xs = [float(point.split(",")[0]) for point in mark.find(".//{*}polygon").get("points").split()]
        self.assertTrue(left < min(xs) and abs(max(xs) - (left + right) / 2) < (right - left) / 8, (left, right, xs))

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
