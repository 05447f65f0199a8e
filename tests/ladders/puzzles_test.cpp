#include <algorithm>
#include <set>

#include "ladders/puzzle_begins.hpp"
#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

using Pair = std::pair<std::string, std::string>;

void expect_exactly_the_oracles_puzzles(const oracle::Moves& moves, bool unique) {
  const Words words = oracle::random_words(3, {"a", "b", "c", "d"}, 3, 4, 70);
  const std::set<std::string> common(words.begin(), words.begin() + 45);
  const oracle::Graph graph = oracle::graph(words, moves);
  const auto is_common = [&](const Ladder& ladder) {
    return std::all_of(ladder.begin(), ladder.end(),
                       [&](const std::string& word) { return common.contains(word); });
  };
  std::set<Pair> possible;
  for (const std::string& begin : common) {
    for (const auto& [target, steps] : oracle::distances(graph, begin)) {
      if (steps != 3 || target < begin) continue;
      const std::vector<Ladder> all = oracle::shortest_ladders(graph, begin, target);
      if (std::any_of(all.begin(), all.end(), is_common) && (!unique || all.size() == 1))
        possible.emplace(begin, target);
    }
  }
  ASSERT_GT(possible.size(), 5U);
  for (const Puzzle& puzzle :
       make_puzzles(graph_of(words, {.moves = moves}),
                    {.steps = 3, .count = 100'000, .unique = unique, .common_top = common.size()})) {
    const std::vector<Ladder> all =
        oracle::shortest_ladders(graph, puzzle.ladder.front(), puzzle.ladder.back());
    EXPECT_EQ(possible.erase(std::minmax(puzzle.ladder.front(), puzzle.ladder.back())), 1U);
    EXPECT_EQ(puzzle.ladder, *std::find_if(all.begin(), all.end(), is_common));
    EXPECT_EQ(puzzle.count, std::to_string(all.size()));
  }
  EXPECT_EQ(possible, std::set<Pair>{});
}

TEST(Puzzles, AskingForTooManyGivesExactlyThoseThatExist) {
  for (const bool unique : {false, true}) {
    expect_exactly_the_oracles_puzzles({Move::substitute}, unique);
    expect_exactly_the_oracles_puzzles(oracle::every_mix_of_moves().back(), unique);
  }
}

TEST(Puzzles, TheBitParallelTestOfBeginWordsMatchesSearchingFromEach) {
  const Words words = oracle::random_words(8, {"a", "b", "c", "d"}, 6, 6, 1100);
  const WordGraph graph = graph_of(words);
  std::vector<bool> common(graph.size());
  std::vector<WordId> candidates;
  for (const std::string& word : std::span(words).first(700)) {
    candidates.push_back(graph.find(word).value());
    common[candidates.back()] = true;
  }
  for (const bool unique : {false, true}) {
    const PuzzleOptions options{.steps = 9, .count = 1'000'000, .unique = unique, .common_top = 700};
    const std::vector<bool> fruitful =
        detail::fruitful_begins(detail::Access::data(graph), candidates, common, options);
    std::set<std::string> ends;
    for (const Puzzle& puzzle : make_puzzles(graph, options))
      ends.insert({puzzle.ladder.front(), puzzle.ladder.back()});
    EXPECT_GT(ends.size(), 10U);
    EXPECT_LT(ends.size(), 700U - 64);
    for (std::size_t at = 0; at < candidates.size(); at += 3) {
      const bool begins_one = !make_puzzles(graph_of(words, {.begin = words[at]}),
                                            {.steps = 9, .unique = unique, .common_top = 700})
                                   .empty();
      ASSERT_EQ(fruitful[candidates[at]], begins_one) << words[at];
      ASSERT_EQ(ends.contains(words[at]), begins_one) << words[at];
    }
  }
}

// The draw is pinned here, so that a compiler or platform that draws otherwise fails.
TEST(Puzzles, ASeedDecidesTheDraw) {
  const WordGraph graph = build_graph(builtin_words({.max_length = 5}));
  EXPECT_EQ(make_puzzles(graph, {.seed = 7}).at(0).ladder,
            (Ladder{"sadly", "madly", "manly", "mangy", "mange", "range"}));
  EXPECT_NE(make_puzzles(graph, {.seed = 8}).at(0).ladder, make_puzzles(graph, {.seed = 7}).at(0).ladder);
}

TEST(Puzzles, CountsStayExactAndBeginWordsAreKept) {
  const Words words = oracle::diamonds(70);
  const std::vector<Puzzle> puzzles =
      make_puzzles(graph_of(words, {.begin = words[0]}), {.steps = 140, .count = 5});
  ASSERT_EQ(puzzles.size(), 1U);
  EXPECT_EQ(puzzles[0].ladder.front(), words[0]);
  EXPECT_EQ(puzzles[0].count, "1180591620717411303424");
  EXPECT_TRUE(make_puzzles(graph_of(words), {.steps = 141}).empty());
  EXPECT_TRUE(make_puzzles(graph_of(words), {.steps = 2, .common = make_words({words[0]})}).empty());
}

}  // namespace
}  // namespace wordgraph::test
