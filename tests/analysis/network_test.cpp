#include <algorithm>
#include <cmath>
#include <numeric>

#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

using Groups = std::map<std::string, std::size_t>;

Groups groups_of(const WordGraph& graph, const MeasureOptions& options = {}) {
  const std::vector<std::size_t> found = communities(graph, graph.ids(), options);
  Groups groups;
  for (const WordId id : graph.ids()) groups.emplace(graph.word(id), found[id]);
  return groups;
}

void expect_share(std::optional<double> found, double above, double below, const char* name) {
  ASSERT_EQ(found.has_value(), below > 1e-9) << name;
  if (found) {
    EXPECT_NEAR(*found, above / below, 1e-9) << name;
  }
}

void expect_network(const Network& found, const oracle::Graph& graph, const Groups& groups) {
  const auto degree = [&](const std::string& word) { return static_cast<double>(graph.at(word).size()); };
  std::map<std::string, double> sum;
  for (const auto& [word, near] : graph) {
    sum["ends"] += degree(word);
    sum["squares"] += degree(word) * degree(word);
  }
  const double mean_end = sum["squares"] / std::max(sum["ends"], 1.0);
  for (const auto& [word, near] : graph) {
    for (const auto& [other, steps] : oracle::distances(graph, word)) {
      sum["steps"] += steps;
      sum["pairs"] += steps > 0 ? 1 : 0;
    }
    double closed = 0;
    for (const std::string& other : near) {
      for (const std::string& third : graph.at(other))
        closed += std::count(near.begin(), near.end(), third) > 0 ? 1 : 0;
      sum["covariance"] += (degree(word) - mean_end) * (degree(other) - mean_end);
      sum["variance"] += std::pow(degree(word) - mean_end, 2);
      sum["inner"] += groups.at(word) == groups.at(other) ? 1 : 0;
    }
    for (const auto& other : graph) {
      if (groups.at(word) == groups.at(other.first) && !near.empty())
        sum["inner"] -= degree(word) * degree(other.first) / sum["ends"];
    }
    const double paths = degree(word) * (degree(word) - 1);
    sum["closed"] += closed;
    sum["paths"] += paths;
    sum["shares"] += paths > 0 ? closed / paths : 0;
    sum["clustered"] += paths > 0 ? 1 : 0;
  }
  EXPECT_EQ(found.words, graph.size());
  EXPECT_EQ(found.components, oracle::components(graph).size());
  expect_share(found.mean_degree, sum["ends"], static_cast<double>(graph.size()), "mean_degree");
  expect_share(found.mean_steps, sum["steps"], sum["pairs"], "mean_steps");
  expect_share(found.transitivity, sum["closed"], sum["paths"], "transitivity");
  expect_share(found.clustering, sum["shares"], sum["clustered"], "clustering");
  expect_share(found.assortativity, sum["covariance"], sum["variance"], "assortativity");
  expect_share(found.modularity, sum["inner"], sum["ends"], "modularity");
}

TEST(Network, MatchesTheDefinitions) {
  for (const Words& words : oracle::small_lists()) {
    SCOPED_TRACE(testing::PrintToString(words));
    const WordGraph graph = graph_of(words);
    const oracle::Graph expected = oracle::graph(words);
    const Networks found = network(graph);
    expect_network(found.all, expected, groups_of(graph));
    const std::vector<Words> pieces = oracle::components(expected);
    expect_network(found.largest, oracle::graph(pieces.empty() ? Words{} : pieces[0]), groups_of(graph));

    const auto count_at = [](std::vector<std::size_t>& counts, std::size_t value) {
      counts.resize(std::max(counts.size(), value + 1));
      ++counts[value];
    };
    std::vector<std::size_t> degrees;
    std::vector<std::size_t> sizes;
    for (const auto& [word, near] : expected) count_at(degrees, near.size());
    for (const Words& piece : pieces) count_at(sizes, piece.size());
    EXPECT_EQ(degree_histogram(graph), degrees);
    EXPECT_EQ(component_size_histogram(graph), sizes);
  }
}

TEST(Communities, AreConnectedOrderedAndTheSameOnOneThread) {
  const Words words = oracle::random_words(4, {"a", "b", "c", "d"}, 4, 6, 900);
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const Groups groups = groups_of(graph_of(words), {.seed = seed});
    std::map<std::size_t, Words> members;
    for (const auto& [word, group] : groups) members[group].push_back(word);
    ASSERT_EQ(members.rbegin()->first, members.size());
    for (const auto& [number, own] : members) {
      EXPECT_EQ(oracle::components(oracle::graph(own)).size(), 1U);
      const Words& before = members.at(std::max<std::size_t>(number - 1, 1));
      EXPECT_TRUE(before.size() > own.size() || (before.size() == own.size() && before[0] <= own[0]));
    }
    const ThreadLimit one(1);
    EXPECT_EQ(groups_of(graph_of(words), {.seed = seed}), groups);
  }
}

TEST(Communities, FindPlantedGroups) {
  // Six cliques by first letter, in a ring: each shares one second letter with the next.
  Words words;
  for (int group = 0; group < 6; ++group) {
    for (int member = 0; member <= 5; ++member) {
      const int second = (5 * group + member) % 30;
      words.push_back({static_cast<char>('a' + group),
                       static_cast<char>(second < 26 ? 'a' + second : '0' + second - 26)});
    }
  }
  const WordGraph graph = graph_of(words);
  for (const auto& [word, group] : groups_of(graph))
    EXPECT_EQ(group, static_cast<std::size_t>(word[0] - 'a' + 1));
  EXPECT_EQ(network(graph, {.resolution = 0.001}).all.communities, 1U);
  EXPECT_EQ(network(graph, {.resolution = 100}).all.communities, words.size());
}

TEST(Sampling, IsCloseInLargeComponentsAndExactInSmallOnes) {
  const WordGraph graph = graph_of(oracle::random_words(6, {"a", "b", "c", "d"}, 3, 6, 2500));
  const std::vector<WordId> ids = graph.ids();
  const MeasureOptions options{.sample = 150};
  const auto nearness = closeness(graph, ids);
  const auto between = betweenness(graph, ids);
  const auto guessed_nearness = sampled_closeness(graph, ids, options);
  const auto guessed_between = sampled_betweenness(graph, ids, options);
  for (const WordId id : ids) {
    const bool is_small = graph.word(id).size() == 3;
    EXPECT_NEAR(guessed_nearness[id].value_or(0), nearness[id].value_or(0),
                is_small ? 0 : 0.12 * nearness[id].value_or(0));
    EXPECT_TRUE(!is_small || std::abs(guessed_between[id] - between[id]) < 1e-9);
  }
  EXPECT_NE(guessed_nearness, nearness);
  EXPECT_NE(guessed_between, between);
  EXPECT_NEAR(std::reduce(guessed_between.begin(), guessed_between.end()) /
                  std::reduce(between.begin(), between.end()),
              1, 0.05);
  EXPECT_NEAR(network(graph, options).all.mean_steps.value() / network(graph).all.mean_steps.value(), 1,
              0.03);
  EXPECT_NE(sampled_closeness(graph, ids, {.seed = 2, .sample = 150}), guessed_nearness);
}

}  // namespace
}  // namespace wordgraph::test
