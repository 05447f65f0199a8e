#include <boost/graph/connected_components.hpp>

#include <wordgraph/boost_graph.hpp>

#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

oracle::Graph edges_of(const WordGraph& graph) {
  oracle::Graph edges;
  for (const WordId id : graph.ids()) {
    Words& around = edges[std::string(graph.word(id))];
    for (const auto other : boost::make_iterator_range(boost::adjacent_vertices(id, boost_graph(graph)))) {
      around.emplace_back(graph.word(static_cast<WordId>(other)));
    }
  }
  return edges;
}

TEST(Builder, EveryMixOfMovesMatchesTheOracle) {
  std::vector<Words> lists = oracle::small_lists();
  lists.push_back(oracle::random_words(1, {"a", "b", "कि"}, 1, 6, 150));
  for (const Words& words : lists) {
    for (const oracle::Moves& moves : oracle::every_mix_of_moves()) {
      ASSERT_EQ(edges_of(graph_of(words, {.moves = moves})), oracle::graph(words, moves));
    }
  }
}

TEST(Builder, OutsideWordsGetTheSameEdgesEitherWay) {
  const Words all = oracle::random_words(2, {"a", "é", "कि"}, 1, 4, 90);
  const Words listed(all.begin() + 10, all.end());
  for (const oracle::Moves& moves : oracle::every_mix_of_moves()) {
    const WordGraph other_begin = graph_of(listed, {.begin = all[10 - 1], .moves = moves});
    for (const std::string& begin : std::span(all).first(10)) {
      Words with_begin = listed;
      with_begin.push_back(begin);
      const oracle::Graph expected = oracle::graph(with_begin, moves);
      EXPECT_EQ(edges_of(graph_of(listed, {.begin = begin, .moves = moves})), expected);
      EXPECT_EQ(neighbors(other_begin, begin), expected.at(begin));
    }
  }
}

TEST(Builder, AnUnlistedBeginWordIsAVertexButNotInTheList) {
  const WordGraph graph = graph_of({"hot"}, {.begin = "HIT"});
  EXPECT_EQ(graph.word(graph.begin_word().value()), "hit");
  EXPECT_EQ(words_of(graph.list()), Words{"hot"});
}

TEST(Builder, ALiteralStarIsNoWildcard) {
  EXPECT_EQ(build_graph(make_words({"a*c", "ab*", "*bc"}, {.any_chars = true})).edge_count(), 0U);
}

TEST(Builder, JamoAreLettersOnRequest) {
  const Words words{"가", "각", "나", "너", "사과", "사자"};
  const WordGraph graph = build_graph(make_words(words, {.letters = Letters::jamo}),
                                      {.moves = {Move::substitute, Move::insert_delete}});
  EXPECT_EQ(neighbors(graph, "가"), (Words{"각", "나"}));
  EXPECT_EQ(neighbors(graph, "사과"), Words{});
  EXPECT_EQ(step_between(graph, "가", "각").value().change, "가→각");
}

TEST(Builder, EdgesAreCountedAgainstTheLimit) {
  EXPECT_EQ(graph_of({"a", "b", "c", "d"}, {.max_edges = 6}).edge_count(), 6U);
  EXPECT_TRUE(mentions(error_of([] { graph_of({"a", "b", "c", "d"}, {.max_edges = 5}); }), "--max-edges"));
  EXPECT_TRUE(mentions(error_of([] { graph_of({"a"}, {.begin = " "}); }), "empty"));
  EXPECT_TRUE(mentions(error_of([] { graph_of({"a"}, {.moves = {}}); }), "--moves"));
  EXPECT_THROW(std::ignore = graph_of({"a"}).word(1), std::out_of_range);
}

TEST(Components, MatchTheOracleAndBoost) {
  for (const Words& words : oracle::small_lists()) {
    const WordGraph graph = graph_of(words);
    const std::vector<Words> expected = oracle::components(oracle::graph(words));
    for (std::size_t index = 0; index < expected.size(); ++index) {
      for (const std::string& word : expected[index]) {
        EXPECT_EQ(graph.component(graph.find(word).value()), index + 1);
        EXPECT_EQ(graph.component_size(graph.find(word).value()), expected[index].size());
      }
    }
    std::vector<std::size_t> labels(graph.size());
    EXPECT_EQ(boost::connected_components(boost_graph(graph), labels.data()), expected.size());
  }
}

TEST(Steps, NameTheMoveAndTheChange) {
  const WordGraph graph = graph_of({}, {.moves = oracle::every_mix_of_moves().back()});
  const auto described = [&](const char* from, const std::string& to) {
    const Step step = step_between(graph, from, to).value();
    return std::string(to_string(step.move)) + ' ' + step.change + " [" + to.substr(step.offset, step.size) +
           ']';
  };
  EXPECT_EQ(described("été", "ôté"), "substitute é→ô [ô]");
  EXPECT_EQ(described("ten", "teen"), "insert-delete +e [e]");
  EXPECT_EQ(described("scold", "cold"), "insert-delete −s []");
  EXPECT_EQ(described("cold", "clod"), "swap ol→lo [lo]");
  EXPECT_EQ(described("tops", "spot"), "anagram  [spot]");
  EXPECT_FALSE(step_between(graph, "cold", "cold"));
}

}  // namespace
}  // namespace wordgraph::test
