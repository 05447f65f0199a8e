#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formats/layout_context.hpp"
#include "formats/table/table.hpp"

namespace wordgraph::detail {

struct ColumnShape {
  std::string heading;  // Empty without a header.
  bool words = false;   // Mostly single words that are not numbers.
  bool numbers = false;
  bool counts_up = false;  // By one: from 0 or 1 or, in the first column, from anywhere.
};

// What a table's rows and columns hold, judged from a sample.
struct TableShape {
  std::optional<std::size_t> header;
  std::size_t first_row = 0;  // Past the header and the titles above it.
  std::size_t usual_width = 0;
  bool regular = false;  // Most rows have the usual width.
  std::vector<ColumnShape> columns;
};

TableShape shape_of(const Table& table, const LayoutContext& context);

// An empty cell, or "NA" and its like.
bool is_missing_value(std::string_view cell);

}  // namespace wordgraph::detail
