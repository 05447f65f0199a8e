// Matrices, near targets, and ladders for pairs.
#include <algorithm>
#include <set>

#include "support/questions.hpp"

namespace wordgraph::test {
namespace {

using Matrix = std::vector<std::vector<std::optional<int>>>;

Matrix matrix_of(const WordGraph& graph, const Words& begins, const Words& targets) {
  Matrix rows;
  for_each_matrix_row(graph, begins, targets,
                      [&](MatrixRow row) { rows.emplace_back(row.begin(), row.end()); });
  return rows;
}

TEST(ManyTargets, MatricesAndLaddersOfPairsMatchTheOracle) {
  for_each_question(24, oracle::every_mix_of_moves(), [](const Question& asked) {
    std::vector<std::optional<int>> steps;
    std::vector<Ladder> firsts;
    std::vector<WordPair> pairs;
    for (const std::string& target : asked.words) {
      const std::vector<Ladder> all = oracle::shortest_ladders(asked.expected, asked.begin, target);
      steps.push_back(all.empty() ? std::nullopt : std::optional<int>(all[0].size() - 1));
      firsts.push_back(all.empty() ? Ladder() : all[0]);
      pairs.push_back({asked.begin, target});
    }
    ASSERT_EQ(matrix_of(asked.graph, {asked.begin, "", asked.begin}, asked.words),
              (Matrix{steps, std::vector<std::optional<int>>(steps.size()), steps}));
    std::vector<Ladder> found;
    for_each_pair_ladder(asked.graph, pairs, [&](const PairDistance& /*answer*/, const Ladder& ladder) {
      found.push_back(ladder);
    });
    ASSERT_EQ(found, firsts);
  });
}

TEST(ManyTargets, WideTallAndLongMatricesMatchBoostsSearch) {
  const Words random = oracle::random_words(1, {"a", "b", "c", "d", "é"}, 4, 5, 2400);
  for (const Words& all : {random, oracle::chain(600)}) {
    const WordGraph graph = graph_of({all.begin() + 40, all.end()});
    const Words few(all.begin() + 30, all.begin() + 50);
    for (const auto& [begins, targets] : {std::pair(&few, &all), {&all, &few}, {&all, &all}}) {
      const Matrix rows = matrix_of(graph, *begins, *targets);
      ASSERT_EQ(rows.size(), begins->size());
      for (std::size_t row = 0; row < rows.size(); row += 1 + row / 20) {
        const Distances distances = distances_from(graph, (*begins)[row]);
        for (std::size_t column = 0; column < targets->size(); ++column)
          ASSERT_EQ(rows[row].at(column), distances.steps_to((*targets)[column])) << row << ' ' << column;
      }
    }
  }
  EXPECT_EQ(matrix_of(graph_of({"a"}), {"a", "b"}, {}), (Matrix{{}, {}}));
}

TEST(Matrix, HoldsMoreStepsThanAByte) {
  Words path{std::string(300, 'a')};
  for (std::size_t at = 0; at < 300; ++at)
    path.push_back(std::string(at + 1, 'b') + std::string(299 - at, 'a'));
  EXPECT_EQ(matrix_of(graph_of(path), {path[0], path[299]}, {path[300], path[256]}),
            (Matrix{{300, 256}, {1, 43}}));
}

TEST(ManyTargets, NearOnesAreTheOraclesRowsFiltered) {
  using Rows = std::vector<std::pair<int, std::string>>;
  for_each_question(24, oracle::every_mix_of_moves(), [](const Question& asked) {
    const auto near = [&](const NearOptions& options) {
      Rows found;
      for (const NearTarget& row : near_targets(asked.graph, asked.begin, options))
        found.emplace_back(row.steps, row.target);
      return found;
    };
    const oracle::Steps steps = oracle::distances(asked.expected, asked.begin);
    Words targets = asked.words;
    targets.insert(targets.end(), {"zz", targets[0]});
    Rows rows;
    for (const std::string& target : targets) {
      if (steps.contains(target) && steps.at(target) <= 2) rows.emplace_back(steps.at(target), target);
    }
    ASSERT_EQ(near({.targets = targets, .max_steps = 2}), rows);
    std::stable_sort(rows.begin(), rows.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    const std::set<Rows::value_type> distinct(rows.begin(), rows.end());
    for (std::size_t count = 1; count <= distinct.size(); ++count) {
      const auto end = static_cast<std::ptrdiff_t>(count);
      ASSERT_EQ(near({.targets = targets, .nearest = count}), Rows(rows.begin(), rows.begin() + end));
      ASSERT_EQ(near({.nearest = count}), Rows(distinct.begin(), std::next(distinct.begin(), end)));
    }
    ASSERT_EQ(near({.max_steps = 0}).size(), asked.graph.list().contains(asked.begin) ? 1U : 0U);
  });
}

}  // namespace
}  // namespace wordgraph::test
