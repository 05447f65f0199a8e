#pragma once

#include <algorithm>
#include <string>

#include "formats/table/table_shape.hpp"
#include "text/sound_symbols.hpp"

namespace wordgraph::detail {

// Each row's pronunciation, which a spreadsheet may have split into a cell for each phoneme.
class SoundCells {
 public:
  SoundCells(const Table& table, const TableShape& shape, std::size_t column)
      : table_(table), column_(column) {
    std::size_t cells = 0;
    std::size_t symbols = 0;
    // Unlike other columns, those of phonemes end at different places.
    bool is_ragged = false;
    const std::size_t rows = shape.header ? 0 : std::min<std::size_t>(table.rows(), 200);
    for (std::size_t row = 0; row < rows; ++row) {
      is_ragged = is_ragged || table.width(row) != table.width(0) || table.width(row) > column + 2;
      for (std::size_t at = column; at < table.width(row); ++at, ++cells)
        symbols += is_like_a_phoneme(table.cell(row, at)) ? 1U : 0U;
    }
    const bool has_numbers =
        std::any_of(shape.columns.begin() + static_cast<std::ptrdiff_t>(column), shape.columns.end(),
                    [](const ColumnShape& one) { return one.numbers; });
    is_split_ = is_ragged && !has_numbers && 10 * symbols >= 9 * cells;
  }

  [[nodiscard]] std::string of(std::size_t row) const {
    if (is_split_) return table_.joined(row, column_);
    const std::string_view cell = table_.cell(row, column_);
    // Some marks of a missing value, such as "nan", are pronunciations too.
    const bool is_missing = is_missing_value(cell) && cell != "nan" && cell != "null";
    return std::string(is_missing ? "" : cell);
  }

 private:
  const Table& table_;
  std::size_t column_;
  bool is_split_;
};

}  // namespace wordgraph::detail
