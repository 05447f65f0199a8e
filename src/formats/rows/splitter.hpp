#pragma once

#include <deque>
#include <span>

#include "formats/reading.hpp"
#include "formats/rows/roles.hpp"

namespace wordgraph::detail {

// How a text parts its cells.
struct Dialect {
  static constexpr char spaces = ' ';  // Any run of spaces and tabs.
  static constexpr char none = '\n';

  char separator = none;
  bool aligns = false;  // A run of tabs is one.
  bool has_quotes = true;
  bool has_guards = false;
  bool has_stray_quotes = false;  // As words or marks of stress.
  // For each line of the file, so that a cell of several lines gets its own back. Empty if they are all LF.
  std::span<const std::string_view> line_ends{};

  [[nodiscard]] bool is_typed() const { return separator == spaces || separator == none; }
};

// Judged from a sample of the lines.
Dialect dialect_of(std::string_view text, const Reading& reading, const Roles& roles);
// The one that a line such as Excel's "sep=;" names.
std::optional<char> declared_separator(std::string_view line);

// Fills `row`, which has its origin, from the start of `text`, with a spreadsheet's quoting. Cells that are
// no part of the text go to `store`. Returns the row's size, without its last line end.
std::size_t split_row(std::string_view text, const Dialect& dialect, FileRow& row,
                      std::deque<std::string>& store);

}  // namespace wordgraph::detail
