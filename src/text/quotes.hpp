#pragma once

// Finding strings and arrays in text that is not JSON: a program, or a page of a coding site.

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "text/unicode.hpp"

namespace wordgraph::detail {

inline bool starts_with_quote(std::string_view text) {
  return text.starts_with('"') || text.starts_with('\'') || text.starts_with("“") || text.starts_with("”") ||
         text.starts_with("‘");
}

inline bool is_name_byte(char c) {
  return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

// The size of the string in quotes that `text` starts with, or 0 if none ends on its line.
inline std::size_t quoted_size(std::string_view text) {
  if (!starts_with_quote(text)) return 0;
  const std::string_view closer = text.starts_with("“") || text.starts_with("”") ? "”"
                                  : text.starts_with("‘")                        ? "’"
                                                                                 : text.substr(0, 1);
  for (std::size_t at = closer.size(); at < text.size() && text[at] != '\n';
       at += text[at] == '\\' ? 2U : 1U) {
    if (text[at] == closer[0] && text.substr(at).starts_with(closer)) return at + closer.size();
  }
  return 0;
}

inline std::string_view within_quotes(std::string_view quoted) {
  const std::size_t size = quoted[0] == '"' || quoted[0] == '\'' ? 1 : 3;
  return quoted.substr(size, quoted.size() - 2 * size);
}

// Where the next token starts, past spaces, comments and Markdown's fences.
inline std::size_t skip_gaps(std::string_view text, std::size_t at) {
  while (at < text.size()) {
    const std::string_view rest = text.substr(at);
    const char* next = rest.data();
    if (rest.starts_with("/*")) {
      at = std::min(text.find("*/", at), text.size()) + 2;
    } else if (rest.starts_with("//") || rest[0] == '#' || rest.starts_with("```")) {
      at = text.find('\n', at);
    } else if (is_continuation(rest[0]) || (traits_of(next_point(next)) & trait::trimmable) == 0) {
      return at;
    } else {
      at += static_cast<std::size_t>(next - rest.data());
    }
  }
  return text.size();
}

}  // namespace wordgraph::detail
