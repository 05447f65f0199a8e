#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>

#include "graph/graph_plan.hpp"

namespace wordgraph::detail {

struct Adjacency;

// The Boost graph of the words of one length. Vertex i is words[i].
struct LengthGraph {
  std::size_t length;
  std::span<const WordId> words;
  std::shared_ptr<const Adjacency> adjacency;
};

// Unless a move changes length, each length is a graph of its own. Builds those one by one on each
// thread, and hands each over, so that memory stays small and is reused.
void for_each_length_graph(const GraphPlan& plan, const std::function<void(LengthGraph)>& work);

}  // namespace wordgraph::detail
