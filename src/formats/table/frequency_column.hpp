#pragma once

#include <cstddef>

#include "formats/layout_context.hpp"
#include "formats/table/table.hpp"

namespace wordgraph::detail {

// The decimal mark of a column of numbers, with a notice if it is a guess.
char decimal_mark(const Table& table, std::size_t first_row, std::size_t column,
                  const LayoutContext& context);

// Whether the last row is called "total" or "sum" and holds the sum of the rows above it.
bool ends_in_a_total(const Table& table, std::size_t first_row, std::size_t column, char mark);

}  // namespace wordgraph::detail
