#pragma once

#include <wordgraph/boost_graph.hpp>

#include "graph/graph_data.hpp"

namespace wordgraph::detail {

// Held by pointer: adjacency_list has no move constructor, and would be copied.
struct Adjacency {
  explicit Adjacency(std::size_t words) : graph(words) {}
  BoostGraph graph;
};

}  // namespace wordgraph::detail
