#pragma once

#include <span>
#include <vector>

#include "ladders/puzzles/vocabulary.hpp"

namespace wordgraph::detail {

// By WordId, which of `candidates` begin a puzzle: a shortest ladder of so many steps, the only one if that
// is asked, through the vocabulary alone. Tries 512 at once.
std::vector<bool> fruitful_begins(const GraphData& graph, std::span<const WordId> candidates,
                                  const Vocabulary& words, int steps, const PuzzleOptions& options);

}  // namespace wordgraph::detail
