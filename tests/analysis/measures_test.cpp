#include <algorithm>
#include <tuple>

#include "analysis/summary.hpp"
#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

template <class Check>
void for_each_small_graph(Check check) {
  for (const Words& words : oracle::small_lists()) {
    for (const oracle::Moves& moves :
         {oracle::Moves{Move::substitute}, oracle::Moves{Move::insert_delete, Move::anagram}}) {
      SCOPED_TRACE(testing::PrintToString(words));
      check(graph_of(words, {.moves = moves}), oracle::graph(words, moves));
    }
  }
}

std::string word(const WordGraph& graph, WordId id) {
  return std::string(graph.word(id));
}

TEST(Measures, DistancesMatchTheOracle) {
  for_each_small_graph([](const WordGraph& graph, const oracle::Graph& expected) {
    const std::vector<int> farthest = eccentricities(graph, graph.ids());
    const std::vector<std::optional<double>> nearness = closeness(graph, graph.ids());
    std::vector<std::uint64_t> pairs(1);
    for (const WordId id : graph.ids()) {
      const oracle::Steps steps = oracle::distances(expected, word(graph, id));
      double sum = 0;
      for (const auto& [other, count] : steps) {
        sum += count;
        pairs.resize(std::max(pairs.size(), static_cast<std::size_t>(count) + 1));
        if (other < graph.word(id)) ++pairs[static_cast<std::size_t>(count)];
      }
      EXPECT_EQ(farthest[id], oracle::eccentricity(expected, word(graph, id)));
      EXPECT_EQ(nearness[id],
                sum == 0 ? std::nullopt : std::optional(static_cast<double>(steps.size() - 1) / sum));
    }
    EXPECT_EQ(distance_histogram(graph), pairs);
  });
}

TEST(Measures, BetweennessMatchesListingEveryLadder) {
  for_each_small_graph([](const WordGraph& graph, const oracle::Graph& expected) {
    std::map<std::string, double> shares;
    for (const auto& begin : expected) {
      for (const auto& [target, steps] : oracle::distances(expected, begin.first)) {
        if (target <= begin.first || steps < 2) continue;
        const std::vector<Ladder> all = oracle::shortest_ladders(expected, begin.first, target);
        for (const Ladder& ladder : all) {
          for (std::size_t rung = 1; rung + 1 < ladder.size(); ++rung)
            shares[ladder[rung]] += 1 / static_cast<double>(all.size());
        }
      }
    }
    const std::vector<double> found = betweenness(graph, graph.ids());
    for (const WordId id : graph.ids()) EXPECT_NEAR(found[id], shares[word(graph, id)], 1e-8);
  });
}

TEST(Measures, BetweennessSurvivesMoreLaddersThanADoubleCounts) {
  const Words words = oracle::diamonds(1100);
  const WordGraph graph = graph_of(words);
  // The joint after 400 diamonds: all pairs across it, and half of each pair of sides next to it.
  const WordId joint = graph.find(words[3 * 400]).value();
  EXPECT_NEAR(betweenness(graph, std::vector{joint})[0], 1200.0 * 2100 + 1, 1e-3);
}

TEST(Measures, CohesionMatchesTheOracle) {
  for_each_small_graph([](const WordGraph& graph, const oracle::Graph& expected) {
    std::map<std::string, std::size_t> cores;
    std::size_t level = 0;
    for (oracle::Graph left = expected; !left.empty();) {
      const auto weakest = std::min_element(left.begin(), left.end(), [](const auto& a, const auto& b) {
        return a.second.size() < b.second.size();
      });
      cores[weakest->first] = level = std::max(level, weakest->second.size());
      left = oracle::without(left, weakest->first);
    }
    const auto found_cores = core_numbers(graph, graph.ids());
    const auto found_clustering = clustering(graph, graph.ids());
    for (const WordId id : graph.ids()) {
      const Words& around = expected.at(word(graph, id));
      double joined = 0;
      for (const std::string& a : around) {
        for (const std::string& b : expected.at(a))
          joined += static_cast<double>(std::count(around.begin(), around.end(), b));
      }
      const auto degree = static_cast<double>(around.size());
      EXPECT_EQ(found_clustering[id],
                degree < 2 ? std::nullopt : std::optional(joined / (degree * (degree - 1))));
      EXPECT_EQ(found_cores[id], cores[word(graph, id)]);
    }
  });
}

TEST(Measures, CutsMatchRemovingEachWordAndEdge) {
  for_each_small_graph([](const WordGraph& graph, const oracle::Graph& expected) {
    using Row = std::tuple<long, std::string, std::string>;
    std::vector<Row> rows;
    for (const auto& [a, around] : expected) {
      const std::size_t size = oracle::distances(expected, a).size();
      const oracle::Graph rest = oracle::without(expected, a);
      std::size_t largest = 0;
      for (const std::string& b : around) {
        largest = std::max(largest, oracle::distances(rest, b).size());
        oracle::Graph cut = expected;
        std::erase(cut[a], b);
        const std::size_t side = oracle::distances(cut, a).size();
        if (a < b && side < size) rows.emplace_back(-static_cast<long>(std::min(side, size - side)), a, b);
      }
      if (largest + 1 < size) rows.emplace_back(-static_cast<long>(size - 1 - largest), a, "");
    }
    const auto first_bridge =
        std::partition(rows.begin(), rows.end(), [](const Row& row) { return std::get<2>(row).empty(); });
    std::sort(rows.begin(), first_bridge);
    std::sort(first_bridge, rows.end());
    std::vector<Row> found;
    for (const CutWord& cut : cut_words(graph))
      found.emplace_back(-static_cast<long>(cut.cut_off), graph.word(cut.word), "");
    for (const Bridge& bridge : bridges(graph)) {
      found.emplace_back(-static_cast<long>(bridge.cut_off), graph.word(bridge.word),
                         graph.word(bridge.other));
    }
    EXPECT_EQ(found, rows);
  });
}

TEST(Summaries, ComponentsAndTotalsMatchTheOracle) {
  for_each_small_graph([](const WordGraph& graph, const oracle::Graph& expected) {
    const std::vector<Words> groups = oracle::components(expected);
    const std::vector<Component> found = components(graph);
    ASSERT_EQ(found.size(), groups.size());
    std::vector<std::size_t> distribution;
    for (std::size_t index = 0; index < groups.size(); ++index) {
      std::vector<int> reach;
      std::size_t ends = 0;
      for (const std::string& member : groups[index]) {
        const auto steps =
            static_cast<std::size_t>(reach.emplace_back(oracle::eccentricity(expected, member)));
        distribution.resize(std::max(distribution.size(), steps + 1));
        ++distribution[steps];
        ends += expected.at(member).size();
      }
      std::sort(reach.begin(), reach.end());
      const Component& c = found[index];
      EXPECT_EQ(std::tuple(c.number, c.size, c.edges, c.radius, c.diameter, word(graph, c.first_word)),
                std::tuple(index + 1, reach.size(), ends / 2, reach.front(), reach.back(), groups[index][0]));
    }
    const Summary total = statistics(graph).total;
    EXPECT_EQ(total.eccentricities, distribution);
    EXPECT_EQ(std::tuple(total.words, total.edges, total.components),
              std::tuple(graph.size(), graph.edge_count(), groups.size()));
    EXPECT_EQ(total.radius, found.empty() ? 0 : found[0].radius);
  });
}

TEST(Summaries, LengthByLengthEqualsTheWholeGraph) {
  const auto fields = [](const Statistics& found) {
    std::vector<std::string> all;
    std::vector<Summary> summaries = found.by_length;
    summaries.push_back(found.total);
    all.reserve(summaries.size());
    for (const Summary& s : summaries) {
      all.push_back(testing::PrintToString(std::tuple(s.length, s.words, s.edges, s.components, s.isolated,
                                                      s.largest_component, s.max_degree, s.diameter, s.radius,
                                                      s.eccentricities)));
    }
    return all;
  };
  std::vector<Words> lists = oracle::small_lists();
  // Equally large components with different radii: the one with the first word counts.
  lists.push_back({"xa", "xb", "xc", "xd", "aaa", "baa", "bba", "bbb"});
  lists.push_back({"aa", "ab", "ac", "ad", "xxx", "yxx", "yyx", "yyy"});
  for (const Words& words : lists) {
    for (const BuildOptions& options :
         {BuildOptions{}, {.begin = "abcz", .moves = {Move::substitute, Move::anagram}}}) {
      EXPECT_EQ(fields(detail::planned_statistics({make_words(words), options}, {})),
                fields(statistics(graph_of(words, options))));
    }
  }
  EXPECT_EQ(statistics(graph_of(lists.end()[-2])).total.radius, 2);
  EXPECT_EQ(statistics(graph_of(lists.back())).total.radius, 1);
  EXPECT_TRUE(mentions(error_of([&] {
                         detail::planned_statistics({make_words(lists.back()), {.max_edges = 8}}, {});
                       }),
                       "--max-edges"));
}

TEST(Summaries, HardestPairsMatchTheOracle) {
  for (const Words& words : oracle::small_lists()) {
    const WordGraph graph = graph_of(words);
    const oracle::Graph edges = oracle::graph(words);
    std::map<std::size_t, std::map<int, std::vector<Words>>> by_length;
    for (const auto& begin : edges) {
      for (const auto& [target, steps] : oracle::distances(edges, begin.first)) {
        if (begin.first < target) by_length[oracle::length(target)][steps].push_back({begin.first, target});
      }
    }
    const std::vector<HardestPairs> found = hardest_pairs(graph, 3);
    ASSERT_EQ(found.size(), by_length.size());
    for (const HardestPairs& group : found) {
      auto [steps, expected] = *by_length.at(group.length.value()).rbegin();
      EXPECT_EQ(group.steps, steps);
      EXPECT_EQ(group.cut_short, expected.size() > 3);
      expected.resize(std::min<std::size_t>(expected.size(), 3));
      std::vector<Words> pairs;
      for (const auto& [begin, target] : group.pairs)
        pairs.push_back({word(graph, begin), word(graph, target)});
      EXPECT_EQ(pairs, expected);
    }
  }
}

}  // namespace
}  // namespace wordgraph::test
