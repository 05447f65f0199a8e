#pragma once

#include <cstdint>
#include <functional>

#include "search/layers.hpp"

namespace wordgraph::detail {

// The same in both directions, as the graph is undirected. The first word may be no_vertex.
using StepWeight = std::function<std::uint64_t(WordId, WordId)>;

// Ranks ladders as if each word after the first cost `toll`: a step pays for both of its words, so every
// ladder between the same ends pays the same on top of twice its tolls.
StepWeight weight_of_tolls(std::function<std::uint64_t(WordId)> toll);

// The lightest ladders and, among those, the shortest, by Boost's Dijkstra search on the main graph.
Layers lightest_layers(const GraphData& graph, const Start& start, WordId target, const StepWeight& weight);

}  // namespace wordgraph::detail
