#pragma once

#include <span>

#include "formats/reading.hpp"
#include "formats/rows/roles.hpp"

namespace wordgraph::detail {

struct ColumnShape {
  std::string heading{};  // As it is meant. Empty without a header.
  bool is_filled = false;
  bool words = false;  // Mostly single words that are not numbers.
  bool numbers = false;
  bool is_index =
      false;  // It has bullets, or counts up by one: from 0 or 1 or, if it comes first, from anywhere.

  [[nodiscard]] bool is_text() const { return is_filled && !numbers && !is_index; }
};

// What a table's columns hold, judged from a sample of its rows.
struct TableShape {
  std::vector<ColumnShape> columns;
  std::size_t usual_width = 0;
  bool is_regular = false;  // Most rows have that width.

  [[nodiscard]] std::vector<std::size_t> columns_where(
      const std::function<bool(const ColumnShape&)>& test) const;
  [[nodiscard]] bool has_numbers() const { return std::ranges::any_of(columns, &ColumnShape::numbers); }
  [[nodiscard]] bool has_numbers(std::size_t at) const { return at < columns.size() && columns[at].numbers; }
};

TableShape shape_of(std::span<const FileRow> sample, const FileRules& rules);

// An empty cell, or "NA" and its like.
bool is_missing_value(std::string_view cell);

// What stands above the data.
struct Top {
  std::size_t titles = 0;
  bool has_header = false;  // It follows them.
};

// Gives notice of the titles, and of a header that could as well be data.
Top find_top(std::span<const FileRow> sample, const Reading& reading, const Roles& roles);

}  // namespace wordgraph::detail
