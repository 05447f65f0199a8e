#pragma once

// Text for Graphviz.

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "export/selection.hpp"
#include "support/escapes.hpp"
#include "support/phrases.hpp"

namespace wordgraph::detail {

inline std::string_view dot_escape(char c) {
  return c == '"' ? "\\\"" : c == '\\' ? "\\\\" : c == '&' ? "&amp;" : "";
}

inline Escaped dot_text(std::string_view text) {
  return {text, dot_escape};
}

// A word's measures, as in "degree=3, component=1", after `joint`.
inline void write_attributes(Output& out, const Selection& selection, std::size_t row,
                             std::string_view joint) {
  for (const Attribute& attribute : selection.attributes) {
    const Cell value = attribute.values(row);
    if (value.is_missing()) continue;
    const std::string_view quote = attribute.type == CellType::integer ? "" : "\"";
    // Graphviz has a shape of its own.
    out << std::exchange(joint, ", ") << (attribute.name == "shape" ? "word_shape" : attribute.name) << '='
        << quote;
    write_flat(out, value, dot_escape);
    out << quote;
  }
}

// Graphviz expands \N and its like even in HTML labels, and copies a font's name into SVG as it is.
inline Escaped html_text(std::string_view text) {
  return {text, [](char c) -> std::string_view { return c == '\\' ? "\\\\" : xml_escape(c); }};
}

// CSS allows quotes around a family, which Graphviz would take for part of its name.
inline std::string font_families(std::string_view font) {
  std::string families = printable(font);
  std::erase(families, '"');
  std::replace(families.begin(), families.end(), '\n', ' ');
  return families;
}

}  // namespace wordgraph::detail
