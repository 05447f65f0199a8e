#pragma once

// How values are spelled in the data formats, so that users' text stays text.

#include <string_view>

#include "support/cell.hpp"
#include "support/output.hpp"

namespace wordgraph::detail {

// For Escaped.
std::string_view json_escape(char c);
std::string_view xml_escape(char c);

// A number or truth value, as every data format spells it; nothing for any other cell.
inline void write_scalar(Output& out, const Cell& cell) {
  if (const auto* integer = cell.as<Cell::Integer>()) {
    out << *integer;
  } else if (const auto* negative = cell.as<Cell::Negative>()) {
    out << *negative;
  } else if (const auto* real = cell.as<double>()) {
    out << *real;
  } else if (const auto* truth = cell.as<bool>()) {
    out << (*truth ? "true" : "false");
  }
}

// Any cell as one value, with words joined by spaces.
void write_flat(Output& out, const Cell& cell, std::string_view (*replacement)(char));

// Whether a spreadsheet would run it, but for any apostrophes that it starts with. In CSV it gets one more.
inline bool is_like_a_formula(std::string_view text) {
  while (text.starts_with('\'')) text.remove_prefix(1);
  return !text.empty() && (text[0] == '=' || text[0] == '+' || text[0] == '-' || text[0] == '@');
}

inline std::string_view unguarded(std::string_view cell) {
  return cell.starts_with('\'') && is_like_a_formula(cell) ? cell.substr(1) : cell;
}

// In quotes if need be, and never a formula that a spreadsheet would run.
void write_csv_cell(Output& out, std::string_view text);
// Between quotes, as a spreadsheet writes it.
void write_quoted_cell(Output& out, std::string_view text, std::string_view before = {});

}  // namespace wordgraph::detail
