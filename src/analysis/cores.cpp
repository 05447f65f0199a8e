#include <boost/graph/core_numbers.hpp>

#include <wordgraph/analysis.hpp>
#include <wordgraph/boost_graph.hpp>

#include "analysis/per_word.hpp"

namespace wordgraph {

std::vector<std::size_t> core_numbers(const WordGraph& graph, std::span<const WordId> words) {
  std::vector<std::size_t> cores(graph.size());
  if (!cores.empty()) boost::core_numbers(boost_graph(graph), cores.data());
  return detail::pick(cores, words);
}

}  // namespace wordgraph
