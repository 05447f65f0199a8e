#pragma once

// Opt-in: the only public header that includes Boost. wordgraph.hpp leaves it out.

#include <boost/graph/adjacency_list.hpp>
#include <boost/property_map/function_property_map.hpp>

#include <string>

#include <wordgraph/graph.hpp>

namespace wordgraph {

/// The last vecS keeps the edges in one vector, which saves an allocation for each.
using BoostGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                         boost::no_property, boost::no_property, boost::vecS>;

/// The graph itself, not a copy; it lives as long as any copy of `graph`. A vertex is its WordId.
const BoostGraph& boost_graph(const WordGraph& graph);

/// A readable property map from each vertex to its word, as for boost::make_label_writer. It keeps the graph
/// alive.
inline auto word_map(const WordGraph& graph) {
  return boost::make_function_property_map<BoostGraph::vertex_descriptor>(
      [graph](BoostGraph::vertex_descriptor vertex) {
        return std::string(graph.word(static_cast<WordId>(vertex)));
      });
}

}  // namespace wordgraph
