#pragma once

#include <cstdint>
#include <vector>

#include <wordgraph/puzzles.hpp>

#include "graph/graph_data.hpp"

namespace wordgraph::detail {

constexpr int strangest = 3;

// By WordId, how strange a word is to a solver: from 0 for an everyday one to `strangest`. No filter and no
// word of another length changes it.
std::vector<std::uint8_t> strangeness_of_words(const GraphData& graph, const PuzzleOptions& options);

// Whether anything but a word's shape tells that: frequencies, an order, or the list being English.
bool tells_common_words(const WordList& list, const PuzzleOptions& options);

}  // namespace wordgraph::detail
