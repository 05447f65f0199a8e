#include "search/cliques.hpp"

#include <algorithm>

#include "search/breadth_first.hpp"
#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

// Large buckets, and among them the triangles that the other moves make.
WordGraph dense_graph(const oracle::Moves& moves, std::size_t tries) {
  Words letters;
  for (char letter = 'a'; letter <= 'z'; ++letter) letters.emplace_back(1, letter);
  return graph_of(oracle::random_words(4, letters, 1, 2, tries), {.begin = "qé", .moves = moves});
}

// Brandes's sums, over Boost's search.
std::vector<double> plain_betweenness(const detail::GraphData& graph) {
  std::vector<double> scores(graph.words.size());
  detail::BreadthFirst search(graph);
  std::vector<WordId> neighbors;
  for (WordId source = 0; source < scores.size(); ++source) {
    search.run(source);
    const auto for_each_further = [&](WordId word, auto visit) {
      graph.neighbors(word, neighbors);
      for (const WordId other : neighbors) {
        if (search.steps(other) == search.steps(word) + 1) visit(other);
      }
    };
    std::vector<double> ladders(scores.size());
    std::vector<double> share(scores.size());
    ladders[source] = 1;
    for (const WordId word : search.reached())
      for_each_further(word, [&](WordId other) { ladders[other] += ladders[word]; });
    for (std::size_t at = search.reached().size(); at-- > 1;) {
      const WordId word = search.reached()[at];
      for_each_further(
          word, [&](WordId other) { share[word] += ladders[word] / ladders[other] * (1 + share[other]); });
      scores[word] += share[word] / 2;
    }
  }
  return scores;
}

TEST(Cliques, HoldEachEdgeOnceAndGiveThePlainMeasures) {
  std::size_t through_cliques = 0;
  for (const oracle::Moves& moves : oracle::every_mix_of_moves()) {
    const WordGraph graph = dense_graph(moves, 600);
    const detail::GraphData& data = detail::Access::data(graph);
    const auto compact = detail::CompactGraph::of(data.components(), 0);
    const auto cliques = detail::CliqueGraph::if_smaller(compact);
    if (!cliques) continue;
    ++through_cliques;
    for (std::uint32_t vertex = 0; vertex < compact.size(); ++vertex) {
      std::vector<std::uint32_t> met;
      for (const std::uint32_t hub : cliques->view()[vertex])
        met.insert(met.end(), cliques->view()[hub].begin(), cliques->view()[hub].end());
      std::erase(met, vertex);
      ASSERT_TRUE(
          std::is_permutation(met.begin(), met.end(), compact[vertex].begin(), compact[vertex].end()));
    }
    const std::vector<double> found = betweenness(graph, graph.ids());
    const std::vector<double> expected = plain_betweenness(data);
    const std::vector<std::optional<double>> shares = clustering(graph, graph.ids());
    for (const WordId id : graph.ids()) {
      ASSERT_NEAR(found[id], expected[id], 1e-8);
      // One word alone is measured along its edges.
      ASSERT_EQ(shares[id], clustering(graph, std::vector{id})[0]);
    }
  }
  EXPECT_GE(through_cliques, 4U);
}

TEST(Cliques, GiveThePlainHistogramAndEccentricities) {
  Words letters;
  for (char letter = 'a'; letter <= 'n'; ++letter) letters.emplace_back(1, letter);
  const WordGraph graph = graph_of(oracle::random_words(2, letters, 3, 3, 3000));
  const detail::GraphData& data = detail::Access::data(graph);
  ASSERT_GT(graph.size(), 3 * 512U);
  ASSERT_TRUE(detail::CliqueGraph::if_smaller(detail::CompactGraph::of(data.components(), 0)));
  std::vector<std::uint64_t> pairs(1);
  std::vector<int> farthest;
  detail::BreadthFirst search(data);
  for (const WordId id : graph.ids()) {
    search.run(id);
    farthest.push_back(search.steps(search.reached().back()));
    for (const WordId other : search.reached()) {
      const auto steps = static_cast<std::size_t>(search.steps(other));
      pairs.resize(std::max(pairs.size(), steps + 1));
      pairs[steps] += id < other ? 1U : 0U;
    }
  }
  EXPECT_EQ(distance_histogram(graph), pairs);
  EXPECT_EQ(eccentricities(graph, graph.ids()), farthest);
}

TEST(Cliques, AreNotUsedForASparseGraph) {
  const WordGraph graph = graph_of(oracle::diamonds(20));
  EXPECT_FALSE(
      detail::CliqueGraph::if_smaller(detail::CompactGraph::of(detail::Access::data(graph).components(), 0)));
}

}  // namespace
}  // namespace wordgraph::test
