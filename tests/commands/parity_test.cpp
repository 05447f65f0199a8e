// The library offers what the program does, and each rule gives one answer by every route.
#include <cmath>
#include <sstream>

#include "graph/graph_data.hpp"
#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

TEST(Parity, TargetsComeFromANamedColumn) {
  const std::filesystem::path file = file_of("prime,target\nDog,hat\nlot,cog\n", "a.csv");
  EXPECT_EQ(read_targets(make_words({}), file, "prime").words, (Words{"dog", "lot"}));
  EXPECT_EQ(read_targets(make_words({}), file, "2").words, read_targets(make_words({}), file).words);
  EXPECT_TRUE(mentions(error_of([&] { read_targets(make_words({}), file, "item"); }), "no column 'item'"));
}

TEST(Parity, StringsTakeFrequenciesAsATableDoes) {
  const WordGraph graph = build_graph(make_words({"cot", "cat", "cut", "cat"}, {.top = 2}, {3, 4, NAN, 1}));
  EXPECT_EQ(words_of(graph.list()), (Words{"cat", "cot"}));
  EXPECT_EQ(graph.frequency(*graph.find("cat")), 5);
  const WordGraph spoken = build_graph(make_words({"see S IY", "sea S IY"}, {.sounds = true}, {9, 2}));
  EXPECT_EQ(std::pair(spoken.word(0), *spoken.frequency(0)), std::pair(std::string_view("see"), 11.0));
  EXPECT_TRUE(mentions(error_of([] { make_words({"a", "b"}, {}, {1}); }), "not 1 for 2"));
  EXPECT_TRUE(mentions(error_of([] { make_words({"a"}, {}, {INFINITY}); }), "infinite"));
}

TEST(Parity, EveryRouteChecksTheOptionsAlike) {
  for (const ReadOptions& options : std::vector<ReadOptions>{{.stress = true},
                                                             {.ignore_tones = true},
                                                             {.homophones = Homophones::separate},
                                                             {.sound_column = "2"},
                                                             {.frequency_column = "2"},
                                                             {.pattern = "("},
                                                             {.encoding = "none"}}) {
    const std::string expected = error_of([&] { read("cat\ncot\n", "a.txt", options); });
    EXPECT_EQ(error_of([&] { make_words({"cat", "cot"}, options); }), expected);
    EXPECT_EQ(error_of([&] { builtin_words(options); }), expected);
  }
  EXPECT_TRUE(mentions(all_notices(make_words({"cat"}, {.pattern = "a"})), "--pattern has no effect"));
  EXPECT_TRUE(mentions(all_notices(make_words({"cat"}, {.expand = true})), "--expand has no effect"));
}

TEST(Parity, AHintSaysWhyThereIsNoWayOn) {
  const WordGraph graph = graph_of({"hot", "dot", "sky"});
  EXPECT_TRUE(mentions(hint(graph, {"hot"}, "sky").why_none, "'sky' has no neighbour"));
  EXPECT_EQ(hint(graph, {"hot"}, "dot").why_none, "");
  EXPECT_EQ(hint(graph, {"hot", "sky"}, "dot").why_none, "");
}

TEST(Parity, AListsStatisticsAreThoseOfItsGraph) {
  const WordList list = make_words(oracle::random_words(3, {"a", "b", "c"}, 2, 5, 150));
  const auto figures = [](const Statistics& all) {
    std::vector rows{std::tuple(all.total.edges, all.total.radius, all.total.eccentricities)};
    for (const Summary& one : all.by_length) rows.emplace_back(one.edges, one.radius, one.eccentricities);
    return rows;
  };
  for (const BuildOptions& options : {BuildOptions{}, {.begin = "dab"}, {.moves = {Move::insert_delete}}})
    EXPECT_EQ(figures(statistics(list, options)), figures(statistics(build_graph(list, options))));
}

TEST(Parity, MoreTargetsNeedNoFirst) {
  const auto edges = [](const BuildOptions& build, const ExportOptions& options) {
    std::ostringstream out;
    write_graph(out, graph_of({"hot", "dot", "dog"}, build), options);
    return out.str();
  };
  EXPECT_EQ(edges({.begin = "hot"}, {.format = GraphFormat::csv, .to = {"dot"}}), "source,target\nhot,dot\n");
  EXPECT_TRUE(mentions(error_of([&] { edges({}, {.to = {"dot"}}); }), "needs a begin word"));
  EXPECT_TRUE(mentions(error_of([&] { edges({}, {.around = "hot", .to = {"dot"}}); }), "exclude each other"));
}

TEST(Parity, PairsAndSearchesGiveOneStatus) {
  const WordList list = make_words({"cat K AE T", "cot K AA T", "at AE T", "sky S K AY"}, {.sounds = true});
  for (const Move move : {Move::substitute, Move::insert_delete}) {
    const WordGraph graph = build_graph(list, {.moves = {move}});
    for (const char* begin : {"cat", "/K IH T/"}) {
      for (const char* target : {"cot", "at", "sky", "", " ", "dog", "/K IH T/", "/K/", "//"}) {
        EXPECT_EQ(pair_distances(graph, std::vector<WordPair>{{begin, target}})[0].status,
                  shortest_ladders(graph, begin, target).status())
            << begin << ' ' << target;
      }
    }
  }
}

TEST(Parity, AListedBeginWordKeepsWhatTheGraphKnows) {
  std::optional<WordGraph> graph = graph_of({"hot", "dot", "dog"});
  const detail::Components* const known = &detail::Access::data(*graph).components();
  EXPECT_EQ(neighbors(*graph, "hit"), Words{"hot"});
  const WordGraph listed = detail::with_begin_word(*graph, "dot");
  const WordGraph unlisted = detail::with_begin_word(*graph, "hit");
  graph.reset();
  EXPECT_EQ(&detail::Access::data(listed).components(), known);
  EXPECT_EQ(neighbors(listed, "cog"), Words{"dog"});
  EXPECT_EQ(unlisted.component_size(0), 4U);
  EXPECT_EQ(detail::with_begin_word(unlisted, "dot").component_size(0), 3U);
}

}  // namespace
}  // namespace wordgraph::test
