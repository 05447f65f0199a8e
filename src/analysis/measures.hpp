#pragma once

// The registry of per-word measures. Tables, exports, colours, help and completions all read it.

#include <string_view>
#include <vector>

#include "analysis/measure.hpp"

namespace wordgraph::detail {

struct Measure {
  std::string_view name;
  CellType type;
  std::string_view caption;  // For a picture's legend.
  std::string_view meaning;  // For help.
  MeasureFunction* compute;
  // For one that a sample can estimate: about the nanoseconds that it takes, exactly, for each word
  // times each end of an edge in its component.
  double exact_cost = 0;
};

const std::vector<Measure>& measures();
// Throws Error for a name that is not registered.
const Measure& measure_named(std::string_view name);

}  // namespace wordgraph::detail
