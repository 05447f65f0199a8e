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
  MeasureFunction* function;
  // For one that a sample can estimate: about the nanoseconds that it takes, exactly, for each word
  // times each end of an edge in its component.
  double exact_cost = 0;
  bool spans_lengths = false;  // It is taken against the words that --length and --shape set aside too.

  [[nodiscard]] MeasureValues compute(const Subjects& subjects, const MeasureOptions& options) const;
};

const std::vector<Measure>& measures();
// Throws Error for a name that is not registered.
const Measure& measure_named(std::string_view name);
// Whether one of these names is that of a measure which spans lengths.
bool span_lengths(const std::vector<std::string>& names);

}  // namespace wordgraph::detail
