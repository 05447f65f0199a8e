#pragma once

#include <cstddef>
#include <optional>

#include "formats/table/table_shape.hpp"

namespace wordgraph::detail {

class NoWordColumn : public Failure {
 public:
  using Failure::Failure;
};

struct ColumnChoice {
  std::size_t words;
  std::optional<std::size_t> counts;
  std::optional<std::size_t> sounds;
};

// By the options, the headings or the cells, with a notice for each guess. Throws Error if it cannot tell.
ColumnChoice choose_columns(const Table& table, const TableShape& shape, const LayoutContext& context);

// Says what was taken for a header or, above `words`, for none.
void announce_first_rows(const Table& table, const TableShape& shape, const LayoutContext& context,
                         std::optional<std::size_t> words);

}  // namespace wordgraph::detail
