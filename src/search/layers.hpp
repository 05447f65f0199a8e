#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "search/breadth_first.hpp"

namespace wordgraph::detail {

// Every shortest ladder between two words: only the words on one, and the steps between them.
struct Layers {
  std::vector<WordId> words;                     // By steps from the search's source; empty with no ladder.
  std::vector<std::vector<std::uint32_t>> next;  // For each, the places of its successors, alphabetically.
  std::optional<int> steps;                      // Of each ladder.
};

Layers find_layers(const GraphData& graph, const BreadthFirst& search, WordId target);

// The number of ladders through the layers, in decimal digits.
std::string count_ladders(const Layers& layers);

}  // namespace wordgraph::detail
