#include <algorithm>

#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

const Words classic{"hot", "dot", "dog", "lot", "log", "cog"};

TEST(Solution, AnswersTheClassicProblem) {
  EXPECT_EQ(solution("hit", "cog", classic), 4);
  EXPECT_EQ(solution("hit", "cog", {"hot", "dot", "dog"}), 0);
  EXPECT_EQ(solution("hit", "cog", {"hot", "cog"}), 0);
  EXPECT_EQ(solution("hit", "cog", {}), 0);
  EXPECT_EQ(solution("", "", {""}), 0);
}

TEST(Solution, CountsAsEachSiteDoes) {
  for (const auto& [rules, found, none, same] : {std::tuple(Rules::classic, 4, 0, 0),
                                                 {Rules::leetcode_127, 5, 0, 1},
                                                 {Rules::leetcode_433, 4, -1, 0}}) {
    EXPECT_EQ(solve({"hit", "cog", classic}, rules), found);
    EXPECT_EQ(solve({"hit", "zap", classic}, rules), none);
    EXPECT_EQ(solve({"hot", "hot", classic}, rules), same);
  }
}

TEST(Solution, NormalisesButNeverFoldsOrSkips) {
  EXPECT_EQ(solution("hit", "Hot", {"Hit", "Hot"}), 2);
  EXPECT_EQ(solution("a-b", "a c", {"a b", "a c"}), 2);
  EXPECT_EQ(solution("ete", "été", {"e\u0301te", "e\u0301te\u0301"}), 2);
}

TEST(Distances, StatusIsTheFirstThatApplies) {
  const Distances from_hit = distances_from(graph_of({"hot", "zap", "cogs"}), "HIT");
  EXPECT_EQ(from_hit.status_of("cogs"), Status::different_length);
  EXPECT_EQ(from_hit.status_of("nothing"), Status::different_length);
  EXPECT_EQ(from_hit.status_of("hit"), Status::not_in_list);
  EXPECT_EQ(from_hit.status_of("zap"), Status::unreachable);
  EXPECT_EQ(from_hit.status_of("Hot"), Status::ok);
  EXPECT_EQ(from_hit.reachable(), Words{"hot"});
}

TEST(Distances, OneBeginWordNeverHelpsAnother) {
  const WordGraph graph = graph_of({"hot", "dog"}, {.begin = "dot"});
  EXPECT_EQ(distances_from(graph, "dot").steps_to("dog"), 1);
  EXPECT_EQ(distances_from(graph, "hot").status_of("dog"), Status::unreachable);
  EXPECT_EQ(shortest_ladders(graph, "hot", "dot").status(), Status::not_in_list);
  EXPECT_EQ(pair_distances(graph, std::vector<WordPair>{{"hot", "dog"}})[0].status, Status::unreachable);
}

void expect_oracles_ladders(const Words& words, const oracle::Moves& moves) {
  if (words.empty()) return;
  const WordGraph graph = graph_of(words, {.moves = moves});
  const oracle::Graph expected = oracle::graph(words, moves);
  const std::string& begin = words[0];
  const Distances distances = distances_from(graph, begin);
  const auto rarest_inner = [&](const Ladder& ladder) {
    auto rarest = words.begin();
    for (std::size_t rung = 1; rung + 1 < ladder.size(); ++rung) {
      rarest = std::max(rarest, std::find(words.begin(), words.end(), ladder[rung]));
    }
    return rarest;
  };
  for (const std::string& target : words) {
    const std::vector<Ladder> all = oracle::shortest_ladders(expected, begin, target);
    const ShortestLadders ladders = shortest_ladders(graph, begin, target);
    ASSERT_EQ(listed(ladders), all);
    EXPECT_EQ(ladders.count(), std::to_string(all.size()));
    EXPECT_EQ(ladders.why_none().empty(), !all.empty());
    EXPECT_EQ(distances.ladder_to(target), all.empty() ? Ladder{} : all[0]);
    EXPECT_EQ(distances.steps_to(target), all.empty() ? std::nullopt : std::optional<int>(all[0].size() - 1));
    if (all.empty()) continue;
    EXPECT_EQ(ladders.commonest(),
              *std::min_element(all.begin(), all.end(), [&](const Ladder& a, const Ladder& b) {
                return rarest_inner(a) < rarest_inner(b);
              }));
  }
}

TEST(Ladders, MatchTheOracle) {
  for (const Words& words : oracle::small_lists()) expect_oracles_ladders(words, {Move::substitute});
  for (const oracle::Moves& moves : oracle::every_mix_of_moves()) {
    expect_oracles_ladders(oracle::random_words(4, {"a", "b", "é"}, 2, 4, 70), moves);
  }
}

// The graph holds no begin word, the query's own, or another that must not help.
TEST(Ladders, FromAnUnlistedWordMatchTheOracleOnAnyGraph) {
  const Words all = oracle::random_words(6, {"a", "b", "कि"}, 1, 4, 60);
  const Words words(all.begin() + 5, all.end());
  for (const oracle::Moves& moves : oracle::every_mix_of_moves()) {
    for (const std::optional<std::string>& unlisted : {std::optional<std::string>(), {all[0]}}) {
      const WordGraph graph = graph_of(words, {.begin = unlisted, .moves = moves});
      for (const std::string& begin : std::span(all).first(7)) {
        Words with_begin = words;
        with_begin.push_back(begin);
        const oracle::Graph expected = oracle::graph(with_begin, moves);
        const Distances distances = distances_from(graph, begin);
        const std::size_t size = oracle::distances(expected, begin).size();
        EXPECT_EQ(distances.reachable().size(), size - (graph.list().contains(begin) ? 0 : 1));
        for (const std::string& target : words) {
          const std::vector<Ladder> ladders = oracle::shortest_ladders(expected, begin, target);
          const ShortestLadders found = shortest_ladders(graph, begin, target);
          ASSERT_EQ(listed(found), ladders);
          ASSERT_EQ(distances.ladder_to(target), found.first());
          ASSERT_EQ(pair_distances(graph, std::vector<WordPair>{{begin, target}})[0].steps, found.steps());
          if (found.status() != Status::unreachable) continue;
          ASSERT_TRUE(mentions(found.why_none(), "component of " + std::to_string(size) + " word"));
        }
      }
    }
  }
}

TEST(Ladders, AreCountedBeyond64BitsAndListedLazily) {
  const Words words = oracle::diamonds(100);
  const ShortestLadders ladders = shortest_ladders(graph_of(words), words[0], words[1]);
  EXPECT_EQ(ladders.count(), "1267650600228229401496703205376");
  int seen = 0;
  ladders.for_each([&](const Ladder& ladder) { return ladder.size() == 201 && ++seen < 3; });
  EXPECT_EQ(seen, 3);
}

TEST(Ladders, SayWhyThereIsNone) {
  const WordGraph graph = graph_of({"cold", "cord", "card", "warm", "worm", "hot"});
  EXPECT_TRUE(mentions(shortest_ladders(graph, "cold", "warm").why_none(),
                       "3 words and 'warm' is in a component of 2"));
  EXPECT_TRUE(mentions(shortest_ladders(graph, "cold", "wram").why_none(), "'warm'"));
  EXPECT_TRUE(mentions(shortest_ladders(graph, "cold", "hot").why_none(), "insert-delete"));
}

TEST(Check, NamesTheFirstFaultyStep) {
  const WordGraph graph = graph_of(classic);
  const Verdict detour = check_ladder(graph, {"hit", "hot", "lot", "dot"});
  EXPECT_TRUE(detour.valid);
  EXPECT_EQ(detour.steps, 3);
  EXPECT_EQ(detour.shortest, 2);
  EXPECT_TRUE(mentions(check_ladder(graph, {"hot", "dog", "zzz"}).problem, "step 1, from 'hot' to 'dog'"));
  EXPECT_TRUE(mentions(check_ladder(graph, {"hit", "hot", "hit"}).problem, "'hit' is not in the list"));
  EXPECT_TRUE(mentions(check_ladder(graph, {"dog", "god"}).problem, "anagram"));
  EXPECT_FALSE(check_ladder(graph, {"hot", "hot"}).valid);
  EXPECT_FALSE(check_ladder(graph, {"hit"}).valid);
}

// Tries every subset of the extra words.
std::optional<std::tuple<std::size_t, std::size_t, Ladder>> best_connection(const Words& listed_words,
                                                                            const Words& extra,
                                                                            const std::string& target) {
  std::optional<std::tuple<std::size_t, std::size_t, Ladder>> best;
  for (unsigned subset = 0; subset < 1U << extra.size(); ++subset) {
    Words words = listed_words;
    for (std::size_t bit = 0; bit < extra.size(); ++bit) {
      if ((subset >> bit & 1U) != 0) words.push_back(extra[bit]);
    }
    if (std::find(words.begin(), words.end(), target) == words.end()) continue;
    const std::vector<Ladder> ladders = oracle::shortest_ladders(oracle::graph(words), words[0], target);
    if (ladders.empty()) continue;
    const std::tuple candidate(words.size() - listed_words.size(), ladders[0].size(), ladders[0]);
    if (!best || candidate < *best) best = candidate;
  }
  return best;
}

TEST(Connect, MatchesTryingEverySubset) {
  std::size_t most_added = 0;
  for (unsigned seed = 0; seed < 12; ++seed) {
    const Words all = oracle::random_words(seed, {"a", "b", "c", "d"}, 3, 3, 19);
    const Words listed_words(all.begin(), all.end() - 6);
    const Words extra(all.end() - 6, all.end());
    for (const std::string& target : {all[1], all[2], all.back()}) {
      const Connection found = connect(graph_of(listed_words), all[0], target, make_words(extra));
      const auto best = best_connection(listed_words, extra, target);
      ASSERT_EQ(found.status == Status::ok, best.has_value());
      if (!best) continue;
      EXPECT_EQ(std::tuple(found.added.size(), found.ladder.size(), found.ladder), *best);
      most_added = std::max(most_added, found.added.size());
    }
  }
  EXPECT_GE(most_added, 2U);
}

}  // namespace
}  // namespace wordgraph::test
