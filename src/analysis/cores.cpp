#include <boost/graph/core_numbers.hpp>

#include <algorithm>

#include <wordgraph/analysis.hpp>
#include <wordgraph/boost_graph.hpp>

#include "graph/graph_data.hpp"

namespace wordgraph {
namespace {

struct KnownCores {
  detail::Lazy<std::vector<std::uint32_t>> by_id;
};

}  // namespace

std::vector<std::size_t> core_numbers(const WordGraph& graph, std::span<const WordId> words) {
  const std::vector<std::uint32_t>& known = detail::Access::data(graph).kept<KnownCores>().by_id.get([&] {
    std::vector<std::size_t> cores(graph.size());
    if (!cores.empty()) boost::core_numbers(boost_graph(graph), cores.data());
    return std::vector<std::uint32_t>(cores.begin(), cores.end());
  });
  std::vector<std::size_t> found(words.size());
  std::transform(words.begin(), words.end(), found.begin(), [&](WordId id) { return known.at(id); });
  return found;
}

}  // namespace wordgraph
