#pragma once

#include <algorithm>
#include <string>

#include "formats/numbers.hpp"
#include "formats/table/table_shape.hpp"
#include "text/phonemes.hpp"

namespace wordgraph::detail {

// Each row's pronunciation, which a spreadsheet may have split into a cell for each phoneme.
class SoundCells {
 public:
  SoundCells(const Table& table, const TableShape& shape, std::size_t column)
      : table_(table), column_(column) {
    // Unlike other columns, those of phonemes end at different places.
    bool is_ragged = false;
    bool are_symbols = !shape.header;
    for (std::size_t row = 0; are_symbols && row < std::min<std::size_t>(table.rows(), 200); ++row) {
      is_ragged = is_ragged || table.width(row) != table.width(0) || table.width(row) > column + 2;
      for (std::size_t at = column; at < table.width(row); ++at) {
        are_symbols = are_symbols && is_symbol(table.cell(row, at));
      }
    }
    is_split_ = is_ragged && are_symbols;
  }

  [[nodiscard]] std::string of(std::size_t row) const {
    if (is_split_) return table_.joined(row, column_);
    const std::string_view cell = table_.cell(row, column_);
    // Some marks of a missing value, such as "nan", are pronunciations too.
    const bool is_missing = is_missing_value(cell) && cell != "nan" && cell != "null";
    return std::string(is_missing ? "" : cell);
  }

 private:
  static bool is_symbol(std::string_view cell) {
    const bool is_arpabet =
        cell.size() <= 3 && cell.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ012") == std::string_view::npos;
    return !cell.empty() && !is_number(cell) &&
           (is_arpabet || phonemes_of(cell, false, {}).find(' ') == std::string::npos);
  }

  const Table& table_;
  std::size_t column_;
  bool is_split_;
};

}  // namespace wordgraph::detail
