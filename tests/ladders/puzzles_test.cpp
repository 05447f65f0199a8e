#include <algorithm>
#include <climits>
#include <map>
#include <set>

#include "ladders/puzzles/begins.hpp"
#include "ladders/puzzles/end_search.hpp"
#include "search/breadth_first.hpp"
#include "support/questions.hpp"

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
    EXPECT_TRUE(is_common(puzzle.ladder) && std::count(all.begin(), all.end(), puzzle.ladder) == 1);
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

TEST(Puzzles, TheSearchForEndsMatchesBoostsOnADenseList) {
  Words letters;
  for (char letter = 'a'; letter <= 'p'; ++letter) letters.emplace_back(1, letter);
  const WordGraph graph = graph_of(oracle::random_words(5, letters, 3, 3, 2000));
  const detail::GraphData& data = detail::Access::data(graph);
  ASSERT_GE(2 * graph.edge_count(), 16 * graph.size());
  const PuzzleOptions options{.common_top = graph.size() / 3, .allow_offensive = true};
  const detail::Vocabulary words(data, options);
  const detail::ShownWords shown(data, options, words);
  const detail::Penalties penalties(data, shown, 1);
  detail::BreadthFirst plain(data);
  std::vector<WordId> neighbors;
  for (const bool unique : {false, true}) {
    detail::EndSearch search(data, words, penalties, unique);
    for (WordId source = 0; source < graph.size(); source += 97) {
      plain.run(source);
      std::map<WordId, int> costs{{source, 0}};  // With the word's own as a rung.
      std::map<int, std::map<WordId, int>> ends;
      for (const WordId word : plain.reached().subspan(1)) {
        data.neighbors(word, neighbors);
        std::erase_if(neighbors, [&](WordId other) { return plain.steps(other) >= plain.steps(word); });
        int least = INT_MAX;
        for (const WordId other : neighbors)
          least = std::min(least, costs.contains(other) ? costs[other] : INT_MAX);
        if (least == INT_MAX || (unique && neighbors.size() > 1)) continue;
        if (words.ends[word]) ends[plain.steps(word)][word] = least;
        if (words.rungs[word]) costs[word] = least + penalties.of_rung(word);
      }
      for (int steps = 1; steps <= 6; ++steps) {
        std::map<WordId, int> found;
        for (const auto& end : search.run(source, steps)) found[end.word] = end.penalty;
        ASSERT_EQ(found, ends[steps]);
      }
    }
  }
}

TEST(Puzzles, TheBitParallelTestOfBeginWordsMatchesSearchingFromEach) {
  const Words words = oracle::random_words(8, {"a", "b", "c", "d"}, 6, 6, 1100);
  const WordGraph graph = graph_of(words);
  const detail::GraphData& data = detail::Access::data(graph);
  std::vector<WordId> candidates;
  for (const std::string& word : std::span(words).first(700)) {
    candidates.push_back(graph.find(word).value());
  }
  for (const bool unique : {false, true}) {
    const PuzzleOptions options{.steps = 9, .count = 1'000'000, .unique = unique, .common_top = 700};
    const std::vector<bool> fruitful =
        detail::fruitful_begins(data, candidates, detail::Vocabulary(data, options), 9, options);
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

using Pairs = std::set<Pair>;

Pairs pairs_of(const std::vector<Puzzle>& puzzles) {
  Pairs pairs;
  for (const Puzzle& puzzle : puzzles)
    EXPECT_TRUE(pairs.insert(std::minmax(puzzle.ladder.front(), puzzle.ladder.back())).second);
  return pairs;
}

TEST(Puzzles, ThemesHiddenWordsAndFixedEndsGiveExactlyThoseThatExist) {
  std::size_t seen = 0;
  for_each_question(30, oracle::every_mix_of_moves(), [&](const Question& asked) {
    const std::optional<WordId> fixed = asked.graph.begin_word();
    if (fixed ? asked.graph.word(*fixed) != asked.begin : !asked.graph.list().contains(asked.begin)) return;
    const Words hidden(asked.words.begin() + 1, asked.words.begin() + 3);
    const Words ends(asked.words.begin() + 2, asked.words.end() - 3);
    const auto is_shown = [&](const Ladder& ladder) {
      return std::find_first_of(ladder.begin(), ladder.end(), hidden.begin(), hidden.end()) == ladder.end();
    };
    const auto possible = [&](const Words& begins) {
      Pairs pairs;
      for (const std::string& begin : begins) {
        for (const std::string& target : ends) {
          const std::vector<Ladder> all = oracle::shortest_ladders(asked.expected, begin, target);
          if (std::any_of(all.begin(), all.end(), is_shown) && (all[0].size() == 3 || all[0].size() == 4))
            pairs.insert(std::minmax(begin, target));
        }
      }
      return pairs;
    };
    PuzzleOptions options{.steps = 2, .count = 1000, .max_steps = 3, .ends = ends, .hidden = hidden};
    Pairs expected = possible(fixed ? Words{asked.begin} : ends);
    if (!expected.empty()) {
      options.earlier = {{expected.begin()->second, expected.begin()->first}};
      expected.erase(expected.begin());
    }
    const std::vector<Puzzle> puzzles = make_puzzles(asked.graph, options);
    ASSERT_EQ(pairs_of(puzzles), expected);
    for (const Puzzle& puzzle : puzzles)
      ASSERT_TRUE(is_shown(puzzle.ladder) && check_ladder(asked.graph, puzzle.ladder).valid);
    seen += puzzles.size();
    if (fixed) return;
    options.earlier.clear();
    options.target = asked.begin;
    ASSERT_EQ(pairs_of(make_puzzles(asked.graph, options)), possible({asked.begin}));
    for (const Puzzle& puzzle : make_puzzles(asked.graph, options))
      ASSERT_EQ(puzzle.ladder.back(), asked.begin);
  });
  EXPECT_GT(seen, 200U);
}

TEST(Puzzles, NoWordEndsTwoWhileAnUnusedOneCould) {
  const Words words = oracle::random_words(5, {"a", "b", "c", "d"}, 4, 4, 70);
  const WordGraph graph = graph_of(words);
  const std::vector<Puzzle> puzzles = make_puzzles(graph, {.steps = 4, .count = 100'000});
  Pairs left = pairs_of(puzzles);
  std::set<std::string> used;
  const auto unused_in = [&](const Pair& pair) {
    return 2 - used.count(pair.first) - used.count(pair.second);
  };
  for (const Puzzle& puzzle : puzzles) {
    const Pair pair = std::minmax(puzzle.ladder.front(), puzzle.ladder.back());
    for (const Pair& other : left) ASSERT_GE(unused_in(pair), unused_in(other));
    left.erase(pair);
    used.insert({pair.first, pair.second});
  }
  EXPECT_GT(puzzles.size(), words.size());
}

TEST(Puzzles, DetoursAreTheStepsThatMissingWordsCost) {
  const Words every_string = oracle::random_words(1, {"a", "c", "é"}, 1, 4, 3000);
  for (const oracle::Moves& moves : oracle::every_mix_of_moves()) {
    const bool is_defined =
        std::all_of(moves.begin(), moves.end(), [](Move move) { return move < Move::swap; });
    const oracle::Graph free = is_defined ? oracle::graph(every_string, moves) : oracle::Graph();
    const WordGraph graph = graph_of(oracle::random_words(2, {"a", "c", "é"}, 2, 3, 40), {.moves = moves});
    for (const Puzzle& puzzle : make_puzzles(graph, {.steps = 1, .count = 30, .max_steps = 6})) {
      ASSERT_EQ(puzzle.detours.has_value(), is_defined);
      if (!is_defined) continue;
      ASSERT_EQ(*puzzle.detours + oracle::distances(free, puzzle.ladder[0]).at(puzzle.ladder.back()),
                puzzle.ladder.size() - 1);
    }
  }
}

TEST(Puzzles, AYearIsGradedAndUnrelatedWordsDoNotChangeIt) {
  const PuzzleOptions options{.steps = 4, .count = 42, .max_steps = 8};
  const std::vector<Puzzle> year = make_puzzles(build_graph(builtin_words({.max_length = 6})), options);
  std::map<std::size_t, int> by_steps;
  for (const Puzzle& puzzle : year) ++by_steps[puzzle.ladder.size() - 1];
  EXPECT_EQ(by_steps, (std::map<std::size_t, int>{{4, 9}, {5, 9}, {6, 8}, {7, 8}, {8, 8}}));
  const WordList fewer = builtin_words({.min_length = 4, .max_length = 5, .avoid = {"envy"}});
  EXPECT_EQ(pairs_of(make_puzzles(build_graph(fewer), options)), pairs_of(year));
}

TEST(Puzzles, TheSeedsOfAYearOfWeeksShareNone) {
  const WordGraph graph = build_graph(builtin_words({.min_length = 4, .max_length = 4}));
  std::set<std::pair<std::string, std::string>> pairs;
  for (std::uint64_t seed = 1; seed <= 52; ++seed) {
    for (const Puzzle& puzzle : make_puzzles(graph, {.steps = 3, .count = 2, .seed = seed}))
      EXPECT_TRUE(pairs.insert(std::minmax(puzzle.ladder.front(), puzzle.ladder.back())).second) << seed;
  }
}

// The draw is pinned here, so that a compiler or platform that draws otherwise fails.
TEST(Puzzles, ASeedDecidesTheDraw) {
  const WordGraph graph = build_graph(builtin_words({.max_length = 5}));
  EXPECT_EQ(make_puzzles(graph, {.seed = 7}).at(0).ladder,
            (Ladder{"span", "spat", "seat", "feat", "feet", "feed"}));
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
