// Keeping a table of puzzles up, and how its rows go together.
#include <algorithm>
#include <set>

#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

using Change = RenewedPuzzle::Change;

std::vector<EarlierPuzzle> as_rows(const std::vector<Puzzle>& puzzles) {
  std::vector<EarlierPuzzle> rows;
  rows.reserve(puzzles.size());
  for (const auto& [ladder, count, detours, date] : puzzles)
    rows.push_back({ladder.front(), ladder.back(), static_cast<int>(ladder.size()) - 1, ladder, date});
  return rows;
}

// What must happen to a row, from the definition.
Change expected_change(const oracle::Graph& graph, const EarlierPuzzle& row, const Words& hidden) {
  if (!graph.contains(row.begin) || !graph.contains(row.target)) return Change::replaced;
  std::vector<Ladder> all = oracle::shortest_ladders(graph, row.begin, row.target);
  std::erase_if(all, [&](const Ladder& ladder) {
    return ladder.size() != row.ladder.size() ||
           std::find_first_of(ladder.begin(), ladder.end(), hidden.begin(), hidden.end()) != ladder.end();
  });
  if (all.empty()) return Change::replaced;
  return std::count(all.begin(), all.end(), row.ladder) == 1 ? Change::none : Change::answer;
}

TEST(Upkeep, OnlyTheRowsThatNoLongerHoldChange) {
  std::map<Change, int> seen;
  unsigned seed = 0;
  for (const oracle::Moves& moves : {oracle::Moves{Move::substitute}, oracle::every_mix_of_moves().back()}) {
    for (int round = 0; round < 4; ++round) {
      const Words all = oracle::random_words(++seed, {"a", "b", "c", "é"}, 4, 4, 100);
      const Words before(all.begin(), all.end() - 8);
      const Words after(all.begin() + 3, all.end());
      const Words hidden(all.begin() + 3, all.begin() + 6);
      const std::vector<EarlierPuzzle> earlier =
          as_rows(make_puzzles(graph_of(before, {.moves = moves}),
                               {.steps = 2, .count = 25, .max_steps = 3, .allow_offensive = true}));
      const oracle::Graph expected = oracle::graph(after, moves);
      const std::vector<RenewedPuzzle> rows =
          renew_puzzles(graph_of(after, {.moves = moves}), earlier,
                        {.steps = 2, .count = 27, .hidden = hidden, .allow_offensive = true});
      ASSERT_EQ(rows.size(), 27U);
      std::set<std::pair<std::string, std::string>> pairs;
      for (std::size_t at = 0; at < rows.size(); ++at) {
        const auto& [puzzle, change, reason] = rows[at];
        ++seen[change];
        ASSERT_EQ(change,
                  at < earlier.size() ? expected_change(expected, earlier[at], hidden) : Change::added);
        const EarlierPuzzle now = as_rows({puzzle})[0];
        EXPECT_EQ(expected_change(expected, now, hidden), Change::none);
        EXPECT_EQ(puzzle.count,
                  std::to_string(oracle::shortest_ladders(expected, now.begin, now.target).size()));
        EXPECT_TRUE(pairs.insert(std::minmax(now.begin, now.target)).second);
        EXPECT_EQ(reason.empty(), change == Change::none || change == Change::added);
        if (change == Change::added) continue;
        EXPECT_EQ(now.steps, earlier[at].steps);
        EXPECT_EQ(now.ladder == earlier[at].ladder, change == Change::none);
        EXPECT_EQ(now.begin == earlier[at].begin && now.target == earlier[at].target,
                  change != Change::replaced);
      }
    }
  }
  for (const Change change : {Change::none, Change::answer, Change::replaced}) EXPECT_GT(seen[change], 3);
}

TEST(Upkeep, AShortCutIsBlamedAndARowWithoutASuccessorIsDropped) {
  const EarlierPuzzle row{"aa", "bb", 3, {"aa", "ca", "cb", "bb"}};
  const std::vector<RenewedPuzzle> rows = renew_puzzles(graph_of({"aa", "ca", "cb", "bb", "ab"}), {row}, {});
  ASSERT_EQ(rows.size(), 1U);
  EXPECT_EQ(rows[0].change, Change::dropped);
  EXPECT_EQ(rows[0].reason, "'ab' gives a ladder of 2 steps");
}

TEST(Upkeep, ACycleRisesAndGoesOnAfterTheKeptRows) {
  const WordGraph graph = build_graph(builtin_words({.min_length = 4, .max_length = 4}));
  PuzzleOptions options{.steps = 3, .count = 5, .max_steps = 5, .cycle = true};
  const std::vector<EarlierPuzzle> earlier = as_rows(make_puzzles(graph, options));
  options.count = 8;
  std::vector<std::size_t> steps;
  for (const RenewedPuzzle& row : renew_puzzles(graph, earlier, options))
    steps.push_back(row.puzzle.ladder.size() - 1);
  EXPECT_EQ(steps, (std::vector<std::size_t>{3, 4, 5, 3, 4, 5, 3, 4}));
}

TEST(Upkeep, NoTwoAnswersShareARunOfFourWords) {
  std::set<Ladder> runs;
  for (const Puzzle& puzzle : make_puzzles(build_graph(builtin_words({.min_length = 4, .max_length = 5})),
                                           {.steps = 4, .count = 150, .max_steps = 8})) {
    for (auto first = puzzle.ladder.begin(); first + 3 != puzzle.ladder.end(); ++first) {
      Ladder run(first, first + 4);
      if (run.back() < run.front()) std::reverse(run.begin(), run.end());
      EXPECT_TRUE(runs.insert(run).second) << run[0];
    }
  }
  EXPECT_GT(runs.size(), 500U);
}

}  // namespace
}  // namespace wordgraph::test
