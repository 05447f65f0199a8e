// What the rest of the library asks of the Boost graph.
#include "graph/adjacency.hpp"
#include "graph/graph_data.hpp"

namespace wordgraph {

std::size_t detail::GraphData::degree(WordId id) const {
  return boost::out_degree(id, adjacency->graph);
}

void detail::GraphData::neighbors(WordId id, std::vector<WordId>& out) const {
  out.clear();
  for (const auto other : neighbors_in(*adjacency, id)) out.push_back(static_cast<WordId>(other));
}

const BoostGraph& boost_graph(const WordGraph& graph) {
  return detail::Access::data(graph).adjacency->graph;
}

std::size_t WordGraph::edge_count() const {
  return boost::num_edges(boost_graph(*this));
}

}  // namespace wordgraph
