// The search runs from the target, so that ladders can then be walked alphabetically from their begin word.
#include "search/cheapest.hpp"

#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/property_map/function_property_map.hpp>

#include <algorithm>
#include <utility>

#include "graph/adjacency.hpp"

namespace wordgraph::detail {
namespace {

// The weight, and then the steps.
using Price = std::pair<std::uint64_t, std::uint64_t>;

// Beyond any ladder's, and a few may be added without overflow.
constexpr Price prohibitive{std::uint64_t{1} << 60U, 0};

Price sum_of_prices(const Price& first, const Price& second) {
  return {first.first + second.first, first.second + second.second};
}

// Boost's way to end a search early is an exception.
struct StopAt : boost::default_dijkstra_visitor {
  struct Arrived {};
  WordId goal;

  void examine_vertex(std::size_t vertex, const BoostGraph& /*graph*/) const {
    if (vertex == goal) throw Arrived();
  }
};

// Exact for the begin word and all that are cheaper.
std::vector<Price> prices_to(const GraphData& graph, WordId target, WordId begin, const StepWeight& weight) {
  const BoostGraph& edges = graph.adjacency->graph;
  const WordId barred =
      graph.words.unlisted_begin() == begin ? no_vertex : graph.words.unlisted_begin().value_or(no_vertex);
  const auto weights = boost::make_function_property_map<BoostGraph::edge_descriptor>(
      [&](const BoostGraph::edge_descriptor& edge) {
        const auto from = static_cast<WordId>(boost::source(edge, edges));
        const auto to = static_cast<WordId>(boost::target(edge, edges));
        return from == barred || to == barred ? prohibitive : Price(weight(from, to), 1);
      });
  std::vector<Price> prices(graph.words.size());
  try {
    boost::dijkstra_shortest_paths_no_color_map(edges, target, boost::dummy_property_map(), prices.data(),
                                                weights, boost::get(boost::vertex_index, edges),
                                                std::less<>(), sum_of_prices, prohibitive, Price(),
                                                StopAt{{}, begin});
  } catch (const StopAt::Arrived&) {
    // The prices so far are all that is needed.
  }
  return prices;
}

}  // namespace

StepWeight weight_of_tolls(std::function<std::uint64_t(WordId)> toll) {
  return [toll = std::move(toll)](WordId from, WordId to) {
    return (from == no_vertex ? 0 : toll(from)) + toll(to);
  };
}

Layers lightest_layers(const GraphData& graph, const Start& start, WordId target, const StepWeight& weight) {
  const std::vector<Price> prices = prices_to(graph, target, start.id, weight);
  const auto price_by = [&](WordId from, WordId next) {
    return sum_of_prices(prices[next], {weight(from, next), 1});
  };
  Price total = start.id == no_vertex ? prohibitive : prices[start.id];
  for (const WordId entrance : start.entrances) total = std::min(total, price_by(no_vertex, entrance));
  if (total >= prohibitive) return {};
  return walk_layers(start.id, [&](WordId word, std::size_t steps, std::vector<WordId>& out) {
    start.onward(graph, word, out);
    std::erase_if(out,
                  [&](WordId next) { return price_by(word, next) != (steps == 0 ? total : prices[word]); });
  });
}

}  // namespace wordgraph::detail
