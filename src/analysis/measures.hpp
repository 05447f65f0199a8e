#pragma once

// The registry of per-word measures. Tables, exports, colours, help and completions all read it.

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include <wordgraph/graph.hpp>
#include <wordgraph/work.hpp>

#include "support/cell.hpp"

namespace wordgraph::detail {

// The value for the word at a place in those that were measured. It needs the graph and them alive.
using MeasureValues = std::function<Cell(std::size_t row)>;

struct Measure {
  std::string_view name;
  CellType type;
  std::string_view caption;  // For a picture's legend.
  MeasureValues (*compute)(const WordGraph& graph, std::span<const WordId> words, const Progress& progress);
};

const std::vector<Measure>& measures();
// Throws Error for a name that is not registered.
const Measure& measure_named(std::string_view name);

}  // namespace wordgraph::detail
