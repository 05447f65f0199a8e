#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "graph/graph_data.hpp"
#include "search/bit_search.hpp"

namespace wordgraph::detail {

// What one thread reuses from component to component.
struct ComponentJob {
  std::uint32_t index;
  std::span<const WordId> members;
  const CompactGraph& graph;
  BitSearch& search;
};

// Runs `work` on a copy of each of `components` that has an edge, on all threads.
void for_each_component(const GraphData& graph, std::span<const std::uint32_t> components,
                        const std::function<void(const ComponentJob&)>& work);

// The sum of the components' squared sizes, by which whole-component work shows its progress.
double squared_sizes(const GraphData& graph, std::span<const std::uint32_t> components);

}  // namespace wordgraph::detail
