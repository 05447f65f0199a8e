#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace wordgraph::detail {

inline bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

// A number with `decimal_mark` ('.' or ','), and maybe the other mark, a space or an apostrophe
// between its thousands. "nan" and "inf" are words.
std::optional<double> parse_number(std::string_view text, char decimal_mark);

// By either decimal mark.
bool is_number(std::string_view text);

}  // namespace wordgraph::detail
