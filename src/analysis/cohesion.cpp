// How tightly a word's surroundings are knit: clustering and core numbers.
#include <boost/graph/core_numbers.hpp>

#include <wordgraph/analysis.hpp>

#include "analysis/per_word.hpp"
#include "graph/adjacency.hpp"

namespace wordgraph {

// Boost's clustering_coefficient looks every pair of neighbours up, which is cubic in the degree.
std::vector<std::optional<double>> clustering(const WordGraph& graph, std::span<const WordId> words) {
  const BoostGraph& edges = boost_graph(graph);
  const auto around = [&](std::size_t id) {
    return boost::make_iterator_range(boost::adjacent_vertices(id, edges));
  };
  std::vector<std::optional<double>> found(words.size());
  std::vector<unsigned char> is_neighbor(graph.size());
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::size_t degree = graph.degree(words[at]);
    if (degree < 2) continue;
    std::size_t joined = 0;
    for (const std::size_t neighbor : around(words[at])) {
      for (const std::size_t other : around(neighbor)) joined += is_neighbor[other];
      is_neighbor[neighbor] = 1;
    }
    for (const std::size_t neighbor : around(words[at])) is_neighbor[neighbor] = 0;
    found[at] = 2 * static_cast<double>(joined) / static_cast<double>(degree * (degree - 1));
  }
  return found;
}

std::vector<std::size_t> core_numbers(const WordGraph& graph, std::span<const WordId> words) {
  std::vector<std::size_t> cores(graph.size());
  if (!cores.empty()) boost::core_numbers(boost_graph(graph), cores.data());
  return detail::pick(cores, words);
}

}  // namespace wordgraph
