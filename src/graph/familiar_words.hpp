#pragma once

#include <span>
#include <vector>

#include "graph/graph_data.hpp"
#include "words/strangeness.hpp"

namespace wordgraph::detail {

// The one ranking of hints and labels. What it learns of the list on first use stays with the graph.
std::vector<Familiarity> familiarities(const GraphData& graph, std::span<const WordId> words);
// That part alone, which seldom has to learn anything.
Fitness fitness_of(const GraphData& graph, WordId word);

}  // namespace wordgraph::detail
