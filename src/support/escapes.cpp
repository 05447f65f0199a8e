#include "support/escapes.hpp"

#include <algorithm>
#include <array>

#include "support/phrases.hpp"

namespace wordgraph::detail {

std::string_view json_escape(char c) {
  static constexpr auto controls = [] {
    std::array<std::array<char, 6>, ' '> escapes{};
    for (std::size_t code = 0; code < escapes.size(); ++code) {
      escapes[code] = {'\\', 'u', '0', '0', "01"[code / 16], "0123456789abcdef"[code % 16]};
    }
    return escapes;
  }();
  if (const auto code = static_cast<unsigned char>(c); code < controls.size()) {
    return {controls[code].data(), controls[code].size()};
  }
  return c == '"' ? "\\\"" : c == '\\' ? "\\\\" : "";
}

std::string_view xml_escape(char c) {
  return c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '"' ? "&quot;" : "";
}

void write_flat(Output& out, const Cell& cell, std::string_view (*replacement)(char)) {
  if (const auto* text = cell.as<Cell::Text>()) {
    out << Escaped{*text, replacement};
  } else if (const auto* words = cell.as<Cell::Words>()) {
    out << Escaped{joined(*words, " "), replacement};
  } else {
    write_scalar(out, cell);
  }
}

void write_quoted_cell(Output& out, std::string_view text, std::string_view before) {
  out << '"' << before << Escaped{text, [](char c) -> std::string_view { return c == '"' ? "\"\"" : ""; }}
      << '"';
}

void write_csv_cell(Output& out, std::string_view text) {
  const bool quoted = std::any_of(text.begin(), text.end(),
                                  [](char c) { return c == ',' || c == '"' || c == '\n' || c == '\r'; });
  const bool is_formula = is_like_a_formula(text);
  if (quoted) return write_quoted_cell(out, text, is_formula ? "'" : "");
  if (is_formula) out << '\'';
  out << text;
}

}  // namespace wordgraph::detail
