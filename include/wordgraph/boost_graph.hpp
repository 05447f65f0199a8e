#pragma once

// Opt-in: the only public header that includes Boost. wordgraph.hpp leaves it out.

#include <boost/graph/adjacency_list.hpp>

#include <wordgraph/graph.hpp>

namespace wordgraph {

/// The last vecS keeps the edges in one vector, which saves an allocation for each.
using BoostGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                         boost::no_property, boost::no_property, boost::vecS>;

/// The graph itself, not a copy; it lives as long as any copy of `graph`. A vertex is its WordId.
const BoostGraph& boost_graph(const WordGraph& graph);

}  // namespace wordgraph
