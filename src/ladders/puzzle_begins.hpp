#pragma once

#include <span>
#include <vector>

#include <wordgraph/puzzles.hpp>

#include "graph/graph_data.hpp"

namespace wordgraph::detail {

// By WordId, which of `candidates` begin a puzzle: a shortest ladder of the wanted steps, the only one
// if that is asked, through common words alone. Tries 512 at once.
std::vector<bool> fruitful_begins(const GraphData& graph, std::span<const WordId> candidates,
                                  const std::vector<bool>& common, const PuzzleOptions& options);

}  // namespace wordgraph::detail
