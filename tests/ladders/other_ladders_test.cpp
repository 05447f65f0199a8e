// Ladders with slack, the cheapest ones, and hints.
#include <algorithm>
#include <climits>

#include "support/questions.hpp"

namespace wordgraph::test {
namespace {

std::vector<Ladder> with_slack(const WordGraph& graph, const std::string& begin, const std::string& target,
                               int slack, std::size_t limit = SIZE_MAX) {
  std::vector<Ladder> all;
  for_each_ladder(graph, begin, target, slack, [&](const Ladder& ladder) {
    all.push_back(ladder);
    return all.size() < limit;
  });
  return all;
}

TEST(Slack, MatchesTheOracle) {
  std::size_t longer = 0;
  for_each_question(20, oracle::every_mix_of_moves(), [&](const Question& asked) {
    const oracle::Steps steps = oracle::distances(asked.expected, asked.begin);
    for (const std::string& target : std::span(asked.words).first(4)) {
      const std::vector<Ladder> found = with_slack(asked.graph, asked.begin, target, 3);
      const auto most = static_cast<std::size_t>(steps.contains(target) ? steps.at(target) + 3 : 0);
      ASSERT_EQ(found, oracle::simple_ladders(asked.expected, asked.begin, target, most));
      longer += !found.empty() && found.back().size() > found[0].size() ? 1U : 0U;
    }
  });
  EXPECT_GT(longer, 50U);
}

TEST(Slack, OfAnySizeEndsAndIsNotLostInADeadEnd) {
  // 24 words hang on "aba" alone. Walking all their orders would never end.
  Words trap{"aaa", "aba", "bba"};
  for (char letter = 'c'; letter <= 'z'; ++letter) trap.push_back({'a', 'b', letter});
  EXPECT_EQ(with_slack(graph_of(trap), "aaa", "bba", INT_MAX), (std::vector<Ladder>{{"aaa", "aba", "bba"}}));
  // 1 + 23 + 23 × 22 ladders have up to three steps.
  EXPECT_EQ(with_slack(graph_of(trap), "abc", "abd", INT_MAX, 531).back().size(), 5U);
}

TEST(Slack, WithoutALimitGivesEveryLadderOfSparseLists) {
  std::size_t longest = 0;
  for (unsigned seed = 0; seed < 30; ++seed) {
    const Words words = oracle::random_words(seed, {"a", "b"}, 6, 6, 34);
    const WordGraph graph = graph_of(words);
    const std::vector<Ladder> all =
        oracle::simple_ladders(oracle::graph(words), words[0], words[1], SIZE_MAX);
    ASSERT_EQ(with_slack(graph, words[0], words[1], INT_MAX), all);
    if (!all.empty()) longest = std::max(longest, all.back().size() - all[0].size());
  }
  EXPECT_GT(longest, 8U);
}

void expect_cheapest(const Question& asked, Cost rule,
                     const std::function<std::uint64_t(const std::string&, const std::string&)>& step_cost) {
  for (const std::string& target : std::span(asked.words).last(3)) {
    std::map<std::pair<std::uint64_t, std::size_t>, std::vector<Ladder>> by_price;
    for (const Ladder& ladder : oracle::simple_ladders(asked.expected, asked.begin, target, SIZE_MAX)) {
      std::uint64_t cost = 0;
      for (std::size_t rung = 1; rung < ladder.size(); ++rung)
        cost += step_cost(ladder[rung - 1], ladder[rung]);
      by_price[{cost, ladder.size()}].push_back(ladder);
    }
    const ShortestLadders found = cheapest_ladders(asked.graph, asked.begin, target, rule);
    ASSERT_EQ(found.cost().has_value(), !by_price.empty());
    if (by_price.empty()) continue;
    ASSERT_EQ(found.cost(), by_price.begin()->first.first);
    ASSERT_EQ(listed(found), by_price.begin()->second);
    ASSERT_EQ(found.count(), std::to_string(by_price.begin()->second.size()));
  }
}

TEST(Cheapest, ByRarityMatchesTryingEveryLadder) {
  for_each_question(13, oracle::every_mix_of_moves(), [](const Question& asked) {
    expect_cheapest(asked, Cost::rarity, [&](const std::string& /*from*/, const std::string& to) {
      return 1 + std::find(asked.words.begin(), asked.words.end(), to) - asked.words.begin();
    });
  });
}

TEST(Cheapest, ByAlphabetMatchesTryingEveryLadder) {
  for_each_question(24, std::vector(8, oracle::Moves{Move::substitute}), [](const Question& asked) {
    // One letter differs, so the sums of the code points differ by as much. é is C3 A9, and U+00E9.
    const auto sum = [](const std::string& word) {
      int points = 0;
      for (const char byte : word) points += byte == '\xC3' ? 0 : byte == '\xA9' ? 0xE9 : byte;
      return points;
    };
    expect_cheapest(asked, Cost::alphabet, [&](const std::string& from, const std::string& to) {
      return std::abs(sum(from) - sum(to));
    });
  });
}

TEST(Cheapest, RanksAreThoseOfTheUnfilteredList) {
  const std::string counts = "the 90\nhouse 80\ncat 70\ncot 60\ndot 60\ndog 5\n";
  const auto cost = [&](const ReadOptions& options) {
    return cheapest_ladders(build_graph(read(counts, "counts.txt", options)), "cat", "dog", Cost::rarity)
        .cost();
  };
  EXPECT_EQ(cost({}), 4 + 4 + 6);
  EXPECT_EQ(cost({.max_length = 3, .avoid = {"the"}}), 14);
  EXPECT_TRUE(
      mentions(error_of([&] { cost({.max_length = 3, .ranks_all_lengths = false}); }), "ranks_all_lengths"));
  EXPECT_TRUE(mentions(error_of([] {
                         cheapest_ladders(graph_of({"ab"}, {.moves = {Move::swap}}), "ab", "ab",
                                          Cost::alphabet);
                       }),
                       "leave swap out"));
}

TEST(Hints, MatchTheOracle) {
  int hints = 0;
  for_each_question(24, oracle::every_mix_of_moves(), [&](const Question& asked) {
    const std::string& target = asked.words.back();
    Ladder ladder{asked.begin};
    for (const std::string& next : asked.expected.at(asked.begin)) ladder = {asked.begin, next};
    const Hint found = hint(asked.graph, ladder, target);
    ASSERT_TRUE(found.valid);
    const bool is_unlisted = ladder.size() > 1 && !asked.graph.list().contains(asked.begin);
    const std::vector<Ladder> ways = oracle::shortest_ladders(
        is_unlisted ? oracle::without(asked.expected, asked.begin) : asked.expected, ladder.back(), target);
    ASSERT_EQ(found.steps_left, ways.empty() ? std::nullopt : std::optional<int>(ways[0].size() - 1));
    ASSERT_EQ(found.next.empty(), found.steps_left.value_or(0) == 0);
    if (found.next.empty()) return;
    ASSERT_EQ(found.wasted,
              found.steps + *found.steps_left - oracle::distances(asked.expected, asked.begin).at(target));
    ASSERT_EQ(found.next, *std::find_if(asked.words.begin(), asked.words.end(), [&](const std::string& word) {
                return std::any_of(ways.begin(), ways.end(),
                                   [&](const Ladder& way) { return way[1] == word; });
              }));
    ++hints;
  });
  EXPECT_GT(hints, 30);
}

TEST(Hints, CountLettersAndNameAFaultyStep) {
  const WordGraph graph =
      graph_of({"éte", "été", "étés"}, {.moves = {Move::substitute, Move::insert_delete}});
  EXPECT_EQ(hint(graph, {"éte"}, "été").position, 3U);
  EXPECT_EQ(hint(graph, {"été"}, "étés").position, 4U);
  const Hint faulty = hint(graph, {"éte", "étés"}, "été");
  EXPECT_TRUE(mentions(faulty.problem, "step 1"));
  EXPECT_FALSE(faulty.valid || faulty.steps_left);
}

}  // namespace
}  // namespace wordgraph::test
