// Chains, and the words that hints lead to.
#include <algorithm>
#include <set>

#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

Ladder either_way(Ladder chain) {
  if (chain.back() < chain.front()) std::reverse(chain.begin(), chain.end());
  return chain;
}

bool changes_one_place_thrice(const Ladder& chain) {
  const auto place = [&](std::size_t step) {
    return std::ranges::mismatch(chain[step], chain[step + 1]).in1 - chain[step].begin();
  };
  for (std::size_t step = 0; step + 3 < chain.size(); ++step) {
    if (place(step) == place(step + 1) && place(step) == place(step + 2)) return true;
  }
  return false;
}

std::set<Ladder> all_chains(const oracle::Graph& graph, std::size_t steps) {
  std::set<Ladder> chains;
  for (const auto& begin : graph) {
    for (const auto& target : graph) {
      for (const Ladder& ladder : oracle::simple_ladders(graph, begin.first, target.first, steps)) {
        if (ladder.size() == steps + 1 && !changes_one_place_thrice(ladder))
          chains.insert(either_way(ladder));
      }
    }
  }
  return chains;
}

TEST(Chains, AskingForTooManyGivesExactlyThoseThatExist) {
  for (unsigned seed = 1; seed <= 4; ++seed) {
    const Words words = oracle::random_words(seed, {"a", "b", "c", "d"}, 2, 2, 14);
    std::set<Ladder> expected = all_chains(oracle::without(oracle::graph(words), words[0]), 4);
    ASSERT_GT(expected.size(), 10U);
    const Chains found =
        make_chains(graph_of(words), {.steps = 4, .count = 100'000, .words = {.hidden = {words[0]}}});
    EXPECT_FALSE(found.gave_up);
    for (const Ladder& chain : found.ladders) EXPECT_EQ(expected.erase(either_way(chain)), 1U);
    EXPECT_EQ(expected, std::set<Ladder>{});
  }
}

TEST(Chains, WithAFocusAreExactlyThoseThatHoldItThrice) {
  const Words words = oracle::random_words(5, {"a", "b", "c", "d"}, 2, 2, 14);
  std::set<Ladder> expected = all_chains(oracle::graph(words), 4);
  std::erase_if(expected, [](const Ladder& chain) {
    return std::ranges::count_if(chain, [](const std::string& word) { return word.find('a') < 2; }) < 3;
  });
  ASSERT_GT(expected.size(), 3U);
  for (const Ladder& chain :
       make_chains(graph_of(words), {.steps = 4, .count = 100'000, .focus = {"a"}}).ladders)
    EXPECT_EQ(expected.erase(either_way(chain)), 1U);
  EXPECT_EQ(expected, std::set<Ladder>{});
}

TEST(Chains, MayBeAsLongAsTheWordsAllow) {
  const WordGraph graph = graph_of({"aa", "ab", "bb", "zz"});
  EXPECT_EQ(make_chains(graph).ladders, std::vector<Ladder>{});
  EXPECT_EQ(either_way(make_chains(graph, {.may_be_shorter = true}).ladders.at(0)),
            (Ladder{"aa", "ab", "bb"}));
  EXPECT_TRUE(mentions(error_of([&] { make_chains(graph, {.count = 100'001}); }), "--count"));
}

TEST(Chains, KeepToAChildsWords) {
  const std::set<std::string> unknown{"id", "ms", "ale", "woe", "ado", "ebb", "nit", "opt", "sic", "tad"};
  for (const Ladder& chain :
       make_chains(build_graph(builtin_words({.max_length = 3})), {.count = 60}).ladders) {
    for (const std::string& word : chain) EXPECT_FALSE(unknown.contains(word)) << word;
  }
}

TEST(Chains, LaterOnesTakeUnusedWordsAndABeginWordIsKept) {
  const WordList list = builtin_words({.min_length = 3, .max_length = 4});
  std::set<std::string> used;
  for (const Ladder& chain : make_chains(build_graph(list), {.count = 10}).ladders)
    used.insert(chain.begin(), chain.end());
  EXPECT_EQ(used.size(), 100U);
  const Chains from_one = make_chains(build_graph(list, {.begin = "zat"}), {.count = 3});
  ASSERT_EQ(from_one.ladders.size(), 3U);
  for (const Ladder& chain : from_one.ladders) EXPECT_EQ(chain[0], "zat");
}

// Three leaves cannot all lie on one walk, but only trying every walk shows it.
TEST(Chains, AHopelessSearchGivesUpAndSaysSo) {
  Words words{"wz", "xy", "az", "by", "cv", "uv"};
  for (const char first : std::string("abcde")) {
    for (const char second : std::string("abcde")) words.push_back({first, second});
  }
  const Chains found = make_chains(graph_of(words), {.steps = static_cast<int>(words.size()) - 1});
  EXPECT_TRUE(found.ladders.empty());
  EXPECT_TRUE(found.gave_up);
}

TEST(Hints, AvoidAHiddenWordAnywhereOnTheWay) {
  const WordGraph graph = graph_of({"aaa", "baa", "bba", "aac", "abc", "bbc"});
  EXPECT_EQ(hint(graph, {"aaa"}, "bbc", {.hidden = {"abc"}}).next, "baa");
  EXPECT_EQ(hint(graph, {"aaa"}, "bbc", {.hidden = {"bba"}}).next, "aac");
  const Hint none = hint(graph, {"aaa"}, "bbc", {.hidden = {"bba", "abc"}});
  EXPECT_EQ(none.steps_left, 3);
  EXPECT_EQ(none.next, "");
  EXPECT_NE(none.caution, "");
}

}  // namespace
}  // namespace wordgraph::test
