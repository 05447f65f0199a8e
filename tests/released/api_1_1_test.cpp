// What release 1.1 added to the C++ interface, as a program of that time uses it. If this has to change, the
// change breaks such programs.
#include <sstream>

#include "released/pins.hpp"

namespace wordgraph::test {
namespace {

static_assert(counts_from_zero({Homophones::merge, Homophones::separate}));
static_assert(counts_from_zero({Rules::classic, Rules::leetcode_127, Rules::leetcode_433}));
static_assert(counts_from_zero({Cost::alphabet, Cost::rarity}));
static_assert(counts_from_zero({Direction::right, Direction::down}));
static_assert(static_cast<int>(GraphFormat::html) == 8);
static_assert(std::same_as<MatrixRow, std::span<const optional<int>>>);

// A triangle of bat, cat and hat; then cot and cog in a row; and emu by itself.
WordGraph counted_graph(const BuildOptions& options = {}) {
  return build_graph(read("word,count\ncat,9\nbat,4\nhat,5\ncot,3\ncog,2\nemu,1\n"), options);
}

TEST(Release11, ReadsLists) {
  const ReadOptions usual;
  is<size_t>(usual.max_words);
  is<Path>(usual.frequencies);
  is<vector<string>>(usual.digraphs);
  EXPECT_EQ(usual.max_words, 20'000'000U);
  EXPECT_EQ(usual.homophones, Homophones::merge);
  EXPECT_FALSE(usual.expand || usual.ignore_accents || usual.sounds || usual.stress || usual.first_variant ||
               usual.ranks_all_lengths);
  const WordList spelled = read("<llamó>\n<cama>\n", "a.txt",
                                {.top = 1,
                                 .expand = false,
                                 .max_words = 5,
                                 .language = "es",
                                 .ignore_accents = true,
                                 .pattern = "<(.+)>",
                                 .frequency_column = "n",
                                 .frequencies = file_of("word,n\nllamo,8\ncama,1\n"),
                                 .digraphs = {"ll"},
                                 .ranks_all_lengths = true});
  EXPECT_EQ(words_of(spelled), Words{"llamo"});
  EXPECT_EQ(spelled.length_of("llamo"), 4U);
  const WordList spoken = read("word,said\nsee,S IY1\nsea,S IY1\nsea,S EY1\n", "a.csv",
                               {.sounds = true,
                                .sound_column = "said",
                                .stress = true,
                                .first_variant = true,
                                .homophones = Homophones::separate});
  is<string>(spoken.sounds_of("see"));
  EXPECT_EQ(spoken.sounds_of("see"), "S IY1");
  EXPECT_EQ(spoken.homophones_of("see"), Words{"sea"});
  EXPECT_EQ(make_words({"at AE1 T"}, {.sounds = true}).length_of("at"), 2U);
}

TEST(Release11, FindsLadders) {
  const WordGraph graph = counted_graph();
  EXPECT_EQ(solve({"a", "b", {"b"}}), 1);
  EXPECT_EQ(solve({"a", "b", {}}, Rules::leetcode_433), -1);
  const vector<NearTarget> near = near_targets(graph, "bat", NearOptions{Words{"cog", "cot"}, 3, 1, true});
  ASSERT_EQ(near.size(), 1U);
  EXPECT_EQ(std::tie(near[0].target, near[0].steps, near[0].ladder),
            std::tuple("cot", 2, Ladder{"bat", "cat", "cot"}));
  EXPECT_EQ(
      near_targets(graph, "bat", {.targets = {}, .max_steps = 1, .nearest = {}, .ladders = false}).size(),
      3U);
  const ShortestLadders cheapest = cheapest_ladders(graph, "bat", "cot", Cost::alphabet);
  is<optional<std::uint64_t>>(cheapest.cost());
  EXPECT_EQ(cheapest.cost(), 15U);

  vector<Ladder> found;
  for_each_ladder(graph, "bat", "cat", 1,
                  [&](const Ladder& ladder) { return !found.emplace_back(ladder).empty(); });
  const vector<WordPair> pairs{{"cot", "cog"}};
  const auto keep = [&](const PairDistance& /*answer*/, const Ladder& ladder) { found.push_back(ladder); };
  for_each_pair_ladder(graph, pairs, keep);
  for_each_pair_ladder(graph, {}, keep, Progress());
  EXPECT_EQ(found, (vector<Ladder>{{"bat", "cat"}, {"bat", "hat", "cat"}, {"cot", "cog"}}));
  vector<optional<int>> cells;
  const auto keep_row = [&](MatrixRow row) { cells.insert(cells.end(), row.begin(), row.end()); };
  for_each_matrix_row(graph, {"bat"}, {"cog", "emu"}, keep_row);
  for_each_matrix_row(graph, {}, {}, keep_row, Progress());
  EXPECT_EQ(cells, (vector<optional<int>>{3, {}}));

  const Hint help = hint(graph, {"bat", "hat"}, "cot");
  is<optional<size_t>>(help.position);
  is<optional<int>>(help.wasted);
  EXPECT_EQ(
      std::tie(help.valid, help.problem, help.steps, help.steps_left, help.wasted, help.position, help.next),
      std::tuple(true, "", 1, 2, 1, 1U, "cat"));
  EXPECT_EQ((Hint{true, "", 1, 2, 1, 1, "cat"}).next, help.next);
}

TEST(Release11, SetsPuzzles) {
  const vector<Puzzle> puzzles = make_puzzles(counted_graph(), {.steps = 2,
                                                                .count = 9,
                                                                .max_steps = 3,
                                                                .target = "cog",
                                                                .ends = Words{"bat", "cat", "hat"},
                                                                .hidden = {"hat"},
                                                                .earlier = {{"cog", "cat"}},
                                                                .common_builtin = false});
  ASSERT_EQ(puzzles.size(), 1U);
  is<optional<int>>(puzzles[0].detours);
  EXPECT_EQ(std::tie(puzzles[0].ladder, puzzles[0].detours),
            std::tuple(Ladder{"bat", "cat", "cot", "cog"}, 0));
  std::ostringstream page;
  write_worksheet(page, counted_graph(), puzzles);
  write_worksheet(page, counted_graph(), puzzles, "Week 9");
  EXPECT_TRUE(mentions(page.str(), "Week 9"));
}

TEST(Release11, Measures) {
  const WordGraph graph = counted_graph();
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

TEST(Release11, Exports) {
  EXPECT_EQ(std::pair(PictureSize().width, PictureSize().height), std::pair(1920, 1080));
  std::ostringstream out;
  write_graph(out, counted_graph({.begin = "cat"}),
              {.to = "cog",
               .also_to = {"hat"},
               .columns = {"spread"},
               .color_column = "core",
               .measures = {.seed = 4},
               .title = "Week 9",
               .size = PictureSize{800, 500},
               .direction = Direction::down});
  for (const char* part : {"hat", "spread=", "Week 9"}) EXPECT_TRUE(mentions(out.str(), part));
}

}  // namespace
}  // namespace wordgraph::test
