#include <random>

#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

void expect_single_searches_answers(const Words& all, std::size_t outside, const oracle::Moves& moves,
                                    std::size_t count) {
  const WordGraph graph =
      graph_of({all.begin() + static_cast<std::ptrdiff_t>(outside), all.end()}, {.moves = moves});
  std::mt19937 random(1);
  std::vector<WordPair> pairs;
  while (pairs.size() < count) pairs.push_back({all[random() % all.size()], all[random() % all.size()]});
  const std::vector<PairDistance> answers = pair_distances(graph, pairs);
  ASSERT_EQ(answers.size(), count);
  std::map<std::string_view, Distances> searches;
  for (std::size_t row = 0; row < count; ++row) {
    const auto& [begin, target] = pairs[row];
    if (!searches.contains(begin)) searches.emplace(begin, distances_from(graph, begin));
    ASSERT_EQ(answers[row].status, searches.at(begin).status_of(target)) << begin << ' ' << target;
    ASSERT_EQ(answers[row].steps, searches.at(begin).steps_to(target)) << begin << ' ' << target;
  }
}

TEST(Pairs, FewAndManyMatchSingleSearches) {
  const Words words = oracle::random_words(1, {"a", "b", "c", "d", "é"}, 4, 5, 2000);
  for (const std::size_t count : {0U, 5U, 150U, 30'000U})
    expect_single_searches_answers(words, 40, {Move::substitute}, count);
}

TEST(Pairs, EveryMixOfMovesServesOutsideBeginWords) {
  const Words words = oracle::random_words(2, {"a", "b", "कि"}, 1, 5, 120);
  for (const oracle::Moves& moves : oracle::every_mix_of_moves())
    expect_single_searches_answers(words, 25, moves, 2000);
}

TEST(Pairs, OutsideWordsWithManyNeighboursGoInRounds) {
  // 300 words that differ in their first letter, and one a step further. 20,000 rows have 6 million goals.
  const auto word = [](unsigned number, const char* end) {
    return std::string{static_cast<char>(0xE4), static_cast<char>(0xB8 + number / 64),
                       static_cast<char>(0x80 + number % 64)} +
           end;
  };
  Words words{word(7, "b")};
  for (unsigned number = 0; number < 300; ++number) words.push_back(word(number, "a"));
  const Words outside{word(300, "a"), word(301, "a")};
  std::vector<WordPair> pairs;
  for (std::size_t row = 0; row < 22'000; ++row)
    pairs.push_back({outside[row % 2], words[row % 11 == 0 ? 1 : 0]});
  const std::vector<PairDistance> answers = pair_distances(graph_of(words), pairs);
  for (std::size_t row = 0; row < pairs.size(); ++row) ASSERT_EQ(answers[row].steps, row % 11 == 0 ? 1 : 2);
}

TEST(Pairs, DistancesMayPass255) {
  expect_single_searches_answers(oracle::chain(600), 1, {Move::substitute}, 5000);
}

}  // namespace
}  // namespace wordgraph::test
