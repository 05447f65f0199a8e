#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/escapes.hpp"
#include "support/phrases.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {

struct FileRow {
  std::vector<std::string_view> exact{};  // Its cells without their quotes, but with their spaces.
  std::size_t width = 0;                  // Up to the last cell that is filled.
  std::string_view line{};                // Its first line, if it comes from text.
  std::size_t origin = 0;                 // The number of its `unit`.
  std::string_view unit = "line";
  bool is_typed = false;    // Spaces part its cells, or nothing does.
  bool has_guards = false;  // It may be CSV, whose apostrophes keep a spreadsheet from running a cell.

  // The cell as it is meant. Empty past the end of the row.
  std::string_view operator[](std::size_t column) const {
    const std::string_view cell = column < width ? trimmed(exact[column]) : "";
    return has_guards ? unguarded(cell) : cell;
  }

  // The cells from `column` on: as they were typed, or else with spaces between.
  [[nodiscard]] std::string rest(std::size_t column = 0) const {
    if (is_typed && exact.size() > 1 && column < width) {
      const char* const start = exact[column].data();
      const bool is_quoted = start > line.data() && start[-1] == '"';
      return std::string(trimmed({start - (is_quoted ? 1 : 0), line.data() + line.size()}));
    }
    std::string all((*this)[column]);
    while (++column < width) all.append(" ").append((*this)[column]);
    return all;
  }

  [[nodiscard]] std::string where() const { return std::string(unit) + ' ' + std::to_string(origin); }
  [[nodiscard]] std::string quoted() const {
    return (line.empty() ? in_quotes(rest()) : in_quotes(trimmed(line))) + " (" + where() + ')';
  }
  void measure() {
    for (width = exact.size(); width > 0 && trimmed(exact[width - 1]).empty();) --width;
  }
};

// Rows that are held cell by cell: from JSON, from a pattern or from a front end.
class Table {
 public:
  std::optional<std::vector<std::string>> headings;  // Missing if the first rows may hold them.
  std::string_view unit = "entry";
  std::vector<std::vector<std::string>> json;  // If it was asked for, each record's values as JSON.

  void add_cell(std::string_view cell) {
    cell_ends_.push_back(static_cast<std::uint32_t>(text_.append(cell).size()));
  }
  // By default, rows count from 1.
  void end_row(std::size_t origin = 0) {
    origins_.push_back(static_cast<std::uint32_t>(origin == 0 ? rows() + 1 : origin));
    row_ends_.push_back(static_cast<std::uint32_t>(cell_ends_.size() - 1));
  }

  [[nodiscard]] std::size_t rows() const { return origins_.size(); }
  void fill(FileRow& row, std::size_t index) const {
    row.exact.clear();
    for (std::size_t cell = row_ends_[index]; cell < row_ends_[index + 1]; ++cell)
      row.exact.emplace_back(text_.data() + cell_ends_[cell], cell_ends_[cell + 1] - cell_ends_[cell]);
    row.origin = origins_[index];
    row.unit = unit;
    row.measure();
  }

 private:
  std::string text_;
  std::vector<std::uint32_t> cell_ends_{0};
  std::vector<std::uint32_t> row_ends_{0};
  std::vector<std::uint32_t> origins_;
};

}  // namespace wordgraph::detail
