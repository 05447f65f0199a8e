// What every picture must satisfy, whatever its words and its size.
#include <boost/graph/graphviz.hpp>
#include <random>
#include <sstream>

#include <wordgraph/boost_graph.hpp>

#include "export/layout/labels.hpp"
#include "export/layout/router.hpp"
#include "export/picture/draft.hpp"
#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

using detail::Box;
using detail::Point;

bool is_within(const Box& inner, const Box& outer) {
  const Point overlap = inner.overlap(outer.grown(0.01));
  return overlap.x >= inner.size.x && overlap.y >= inner.size.y;
}

void expect_a_true_picture(const WordGraph& graph, const ExportOptions& options) {
  const detail::Selection selection(graph, options);
  const detail::Picture picture = compose_picture(selection, options);
  const Box frame = Box{picture.frame * 0.5, picture.frame}.grown(picture.margin);
  std::vector<std::size_t> labelled;
  for (std::size_t row = 0; row < picture.boxes.size(); ++row) {
    EXPECT_TRUE(is_within(picture.boxes[row], frame)) << selection.name(selection.words[row]);
    if (picture.fonts[row] == 0) continue;
    for (const std::size_t other : labelled)
      EXPECT_FALSE(picture.boxes[row].grown(-0.5).meets(picture.boxes[other]));
    labelled.push_back(row);
  }
  for (std::size_t row = 0; row < picture.boxes.size() && picture.arrows.empty(); ++row) {
    for (const std::size_t label : labelled)
      EXPECT_TRUE(picture.fonts[row] > 0 || !picture.boxes[label].meets({picture.boxes[row].centre, {}}))
          << selection.name(selection.words[row]) << " under " << selection.name(selection.words[label]);
  }
  EXPECT_LE(labelled.size(), options.max_labels.value_or(SIZE_MAX));
  std::size_t index = 0;
  std::size_t drawn = 0;
  selection.for_each_edge([&](WordId from, WordId to) {
    const std::size_t first = selection.row_of(from);
    const std::size_t second = selection.row_of(to);
    const auto bend = picture.bends.find(index++);
    if (picture.tree_only && !picture.is_in_tree(first, second)) return;
    ++drawn;
    const detail::Curve curve =
        !picture.arrows.empty() ? picture.arrows[index - 1].curve
        : bend != picture.bends.end()
            ? bend->second
            : detail::Curve{{picture.boxes[first].centre}}.line_to(picture.boxes[second].centre);
    if (picture.arrows.empty()) {
      EXPECT_TRUE(is_within(Box::around(curve.points), frame));
    }
    for (const std::size_t row : labelled) {
      EXPECT_TRUE(picture.has_crossed_words || row == first || row == second ||
                  !curve.enters(picture.boxes[row].grown(-1)))
          << selection.name(from) << ' ' << selection.name(to) << " behind "
          << selection.name(selection.words[row]);
    }
  });
  EXPECT_EQ(drawn, picture.drawn_edges);
}

TEST(Layout, EveryPictureKeepsItsWordsApartInTheFrameAndClearOfEdges) {
  const WordGraph graph = build_graph(builtin_words({.min_length = 5, .max_length = 7}));
  const std::array<PictureSize, 4> sizes{{{1920, 1080}, {800, 600}, {700, 1000}, {400, 300}}};
  std::minstd_rand luck(1);  // NOLINT(cert-msc32-c, cert-msc51-cpp): every run asks the same.
  for (int turn = 0; turn < 300;) {
    const auto id = static_cast<WordId>(luck() % graph.size());
    if (graph.degree(id) == 0) continue;
    const std::string word(graph.word(id));
    ExportOptions options{.has_heading = luck() % 4 != 0};
    if (luck() % 4 != 0) options.size = sizes[luck() % sizes.size()];
    if (luck() % 8 == 0) options.max_labels = luck() % 9;
    SCOPED_TRACE(word + " at turn " + std::to_string(turn));
    if (turn++ % 3 == 0 && graph.component_size(id) < 150) {
      options.component = word;
    } else {
      options.around = word;
      options.depth = 1 + static_cast<int>(luck() % 2);
    }
    expect_a_true_picture(graph, options);
  }
}

TEST(Layout, NoWordOfACrowdLiesUnderAnothersLabel) {
  const WordGraph graph = build_graph(builtin_words({.min_length = 3, .max_length = 3}));
  expect_a_true_picture(graph, {.component = "cat", .size = PictureSize{}});
}

TEST(Layout, LaddersKeepTheirWordsApartAndClearOfArrows) {
  for (const auto& [begin, target] : {std::pair("water", "tough"), {"witch", "fairy"}, {"black", "white"}}) {
    const WordGraph graph = build_graph(builtin_words({.lengths_of = {begin}}), {.begin = begin});
    for (const Direction direction : {Direction::right, Direction::down}) {
      expect_a_true_picture(graph, {.to = {target}, .direction = direction});
      expect_a_true_picture(graph, {.to = {target}, .size = PictureSize{}, .direction = direction});
    }
  }
}

TEST(Layout, AnEdgeGoesRoundAWordOnTheSideThatHasRoom) {
  const Box word{{100, 10}, {40, 20}};
  const Box bounds{{100, 50}, {200, 100}};
  const detail::Curve curve = detail::EdgeRouter({word}, 5, bounds).route({10, 8}, {190, 8}).value();
  EXPECT_TRUE(!curve.enters(word) && is_within(Box::around(curve.points), bounds));
  EXPECT_FALSE(detail::EdgeRouter({word}, 5, bounds).route({10, 80}, {190, 80}));
}

TEST(Layout, AHeapOfBoxesIsPushedApart) {
  std::vector<Box> boxes;
  boxes.reserve(12);
  for (int at = 0; at < 12; ++at) boxes.push_back({{44.0 + at * 5 % 12, 44.0 + at}, {20, 10}});
  ASSERT_TRUE(detail::separate(boxes, Point{100, 100}, 600));
  for (std::size_t first = 0; first < boxes.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second) EXPECT_FALSE(boxes[first].meets(boxes[second]));
  }
}

TEST(WordMap, NamesTheVerticesForBoost) {
  const WordGraph graph = graph_of({"cat", "cot"});
  std::ostringstream out;
  boost::write_graphviz(out, boost_graph(graph), boost::make_label_writer(word_map(graph)));
  EXPECT_EQ(out.str(), "graph G {\n0[label=cat];\n1[label=cot];\n0--1 ;\n}\n");
}

}  // namespace
}  // namespace wordgraph::test
