#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/lines.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {

// Rows of trimmed cells, from separated text or from JSON. Empty rows are dropped.
class Table {
 public:
  char separator = 0;  // 0 unless it is separated text.
  bool keyed = false;  // The first row holds keys, so it is surely the header.
  bool keeps_empty_rows = false;
  std::string_view unit = "line";
  Comments comments;  // Those that were dropped.

  void reserve(std::size_t bytes, std::size_t rows) {
    text_.reserve(bytes);
    cell_ends_.reserve(2 * rows + 1);
    row_ends_.reserve(rows + 1);
    origins_.reserve(rows);
  }

  void add_cell(std::string_view cell) {
    text_.append(trimmed(cell));
    cell_ends_.push_back(static_cast<std::uint32_t>(text_.size()));
  }

  void add_header(const std::vector<std::string_view>& names) {
    keyed = true;
    for (const std::string_view name : names) add_cell(trimmed(name).empty() ? "(no name)" : name);
    end_row(0);
  }

  void end_row(std::size_t origin) {
    while (cell_ends_.size() - 1 > row_ends_.back() && cell_ends_.back() == cell_ends_.end()[-2]) {
      cell_ends_.pop_back();
    }
    if (cell_ends_.size() - 1 == row_ends_.back() && !keeps_empty_rows) return;
    row_ends_.push_back(static_cast<std::uint32_t>(cell_ends_.size() - 1));
    origins_.push_back(static_cast<std::uint32_t>(origin));
  }

  [[nodiscard]] std::size_t rows() const { return origins_.size(); }
  // Up to the row's last filled cell.
  [[nodiscard]] std::size_t width(std::size_t row) const { return row_ends_[row + 1] - row_ends_[row]; }
  [[nodiscard]] std::size_t origin(std::size_t row) const { return origins_[row]; }
  [[nodiscard]] std::string where(std::size_t row) const {
    return keyed && row == 0 ? "the header" : std::string(unit) + ' ' + std::to_string(origin(row));
  }

  // Empty past the end of the row.
  [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const {
    if (column >= width(row)) return {};
    const std::size_t index = row_ends_[row] + column;
    return {text_.data() + cell_ends_[index], cell_ends_[index + 1] - cell_ends_[index]};
  }

  // The cells from `column` on, with spaces between.
  [[nodiscard]] std::string joined(std::size_t row, std::size_t column = 0) const {
    std::string all(cell(row, column));
    while (++column < width(row)) all.append(" ").append(cell(row, column));
    return all;
  }

 private:
  std::string text_;
  std::vector<std::uint32_t> cell_ends_{0};
  std::vector<std::uint32_t> row_ends_{0};
  std::vector<std::uint32_t> origins_;
};

}  // namespace wordgraph::detail
