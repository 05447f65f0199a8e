#include <sstream>

#include "released/pins.hpp"

namespace wordgraph::test {
namespace {

TEST(Released, Measures) {
  const ThreadLimit limit(2);
  const WordGraph graph = sample();
  const vector<WordId> ids{graph.find("cat").value()};
  const Ids cat = ids;
  expect(vector{eccentricities(graph, cat), eccentricities(graph, cat, ignored)}, vector(2, vector{2}));
  expect(vector{closeness(graph, cat), closeness(graph, cat, ignored)}, vector(2, vector{optional(0.8)}));
  expect(vector{betweenness(graph, cat), betweenness(graph, cat, ignored)}, vector(2, vector{4.0}));
  expect(vector{clustering(graph, cat), clustering(graph, cat, ignored)},
         vector(2, vector{optional(1.0 / 3)}));
  expect(core_numbers(graph, cat), vector{size_t{2}});
  expect(vector{distance_histogram(graph), distance_histogram(graph, ignored)},
         vector(2, vector<std::uint64_t>{0, 5, 3, 2}));

  const CutWord cut = cut_words(graph).at(0);
  expect(std::tuple(cut.word, cut.cut_off), std::tuple(cat[0], size_t{2}));
  const Bridge bridge = bridges(graph).at(0);
  expect(std::tuple(bridge.word, bridge.other, bridge.cut_off),
         std::tuple(cat[0], graph.find("cot").value(), size_t{2}));
}

TEST(Released, Summaries) {
  const WordGraph graph = sample();
  const WordId bat = graph.find("bat").value();
  EXPECT_EQ(components(graph).size(), 2U);
  const Component c = components(graph, 2, ignored).back();
  expect(std::tuple(c.number, c.length, c.size, c.edges, c.radius, c.diameter, c.first_word),
         std::tuple(size_t{1}, optional<size_t>(3), size_t{5}, size_t{5}, 2, 3, bat));
  const Summary s = statistics(graph, ignored).by_length.at(0);
  expect(
      vector{s.length.value(), s.words, s.edges, s.components, s.isolated, s.largest_component, s.max_degree},
      vector<size_t>{3, 6, 5, 2, 1, 5, 3});
  expect(std::tuple(s.diameter, s.radius, s.eccentricities), std::tuple(3, 2, vector<size_t>{1, 0, 2, 3}));
  expect(statistics(graph).total.length, optional<size_t>());
  EXPECT_EQ(hardest_pairs(graph).at(0).pairs.size(), 2U);
  const HardestPairs hardest = hardest_pairs(graph, 1, ignored).at(0);
  const HardestPairs::Pair pair = hardest.pairs.at(0);
  expect(std::tuple(hardest.length, hardest.steps, hardest.cut_short, pair.begin, pair.target),
         std::tuple(optional<size_t>(3), 3, true, bat, graph.find("cog").value()));

  std::ostringstream out;
  expect(write_graph(out, graph), Words{});
  expect(write_graph(out, graph, {.format = GraphFormat::csv}), Words{});
  EXPECT_TRUE(mentions(out.str(), "}\nsource,target\nbat,cat\n"));
}

TEST(Released, NetworksAndNorms) {
  const WordGraph graph = sample();
  const vector<WordId> cat{graph.find("cat").value()};
  const MeasureOptions usual;
  is<std::uint64_t>(usual.seed);
  is<Progress>(usual.progress);
  EXPECT_EQ(std::tie(usual.seed, usual.resolution, usual.sample), std::tuple(1U, 1.0, 0U));
  EXPECT_EQ(degree_histogram(graph), (vector<size_t>{1, 1, 3, 1}));
  EXPECT_EQ(component_size_histogram(graph), (vector<size_t>{0, 1, 0, 0, 0, 1}));
  EXPECT_EQ(sampled_closeness(graph, cat, usual), vector<optional<double>>{0.8});
  EXPECT_EQ(sampled_betweenness(graph, cat, {3, 1, 9, {}}), vector<double>{4});
  EXPECT_EQ(communities(graph, cat), vector<size_t>{1});
  EXPECT_EQ(communities(graph, cat, usual), vector<size_t>{1});

  const Networks both = network(graph, usual);
  const Network all = network(graph).all;
  EXPECT_EQ(std::tie(all.words, all.edges, all.components, all.isolated, all.communities),
            std::tuple(6U, 5U, 2U, 1U, 3U));
  EXPECT_EQ(std::tie(both.largest.mean_degree, all.mean_steps, all.transitivity), std::tuple(2.0, 1.7, 0.5));
  for (const optional<double> figure : {all.clustering, all.assortativity, all.modularity})
    EXPECT_TRUE(figure);

  const Norms row = norms(graph, Words{"hat"}).at(0);
  EXPECT_EQ(std::tie(row.word, row.listed, row.length, row.frequency, row.degree, row.n, row.spread),
            std::tuple("hat", true, 3U, 5.0, 2U, 2U, 1U));
  EXPECT_EQ(std::tie(row.old20, row.neighbor_frequency, row.higher_neighbors, row.clustering),
            std::tuple(optional<double>(), 6.5, 1U, 1.0));
  EXPECT_TRUE(norms(graph, {}, Progress()).empty());
}

TEST(Released, Research) {
  const WordGraph graph = sample();
  vector<string> changes;
  for_each_edge(graph, {.contrasts = {{"o", "a"}}, .position = 2, .at_last = false, .progress = ignored},
                [&](const EdgeChange& edge) {
                  changes = {string(graph.word(edge.word)), string(graph.word(edge.other)),
                             string(edge.letter), string(edge.other_letter)};
                });
  expect(changes, Words{"cot", "cat", "o", "a"});
  const Contrast contrast = contrasts(graph, true, ignored).at(0);
  expect(std::tuple(contrast.letter, contrast.other_letter, contrast.pairs, contrast.entropy_loss > 0),
         std::tuple(string("a"), string("o"), size_t{1}, true));
  const Join join = joins(graph_of({"cat", "cog"}), make_words({"cot"}), ignored).at(0);
  expect(std::tuple(join.word, join.degree, join.components, join.attached),
         std::tuple(string("cot"), size_t{2}, size_t{2}, size_t{1}));
  const BaselineFigure edges =
      baseline(graph, {.chance = {.order = 0, .seed = 1}, .runs = 2, .sample = 0}).at(0);
  expect(std::tuple(edges.figure, edges.observed, edges.mean && edges.sd),
         std::tuple(string("edges"), optional(5.0), true));
  const Pseudoword made =
      pseudowords(graph, Words{"cat"}, {.chance = {.order = 0}, .count = 1, .excluded = {"tag"}}).at(0);
  expect(std::tuple(made.stimulus, made.word.empty()), std::tuple(string("cat"), !made.length));
  const MoreNorms more = more_norms(graph, Words{"cat"}).at(0);
  expect(vector{more.additions, more.deletions, more.swaps}, vector(3, optional<size_t>(0)));
  EXPECT_TRUE(more.log_neighbor_frequency && more.segment_probability && more.biphone_probability);
  EXPECT_FALSE(letter_histogram(graph.list()).empty());
}

TEST(Released, Exports) {
  EXPECT_EQ(std::pair(PictureSize().width, PictureSize().height), std::pair(1920, 1080));
  std::ostringstream out;
  write_graph(out, sample({.begin = "cat"}),
              {.to = {"cog", "hat"},
               .color = "core",
               .columns = {"spread"},
               .measures = {.seed = 4},
               .title = "Week 9",
               .size = PictureSize{800, 500},
               .direction = Direction::down});
  for (const char* part : {"hat", "spread=", "Week 9"}) EXPECT_TRUE(mentions(out.str(), part));
}

}  // namespace
}  // namespace wordgraph::test
