#pragma once

// Words as people type them. Since a word holds no space or punctuation, those can only stand around it.

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace wordgraph::detail {

// Without spaces, commas, arrows, bullets, list numbers, quotes and a trailing # comment. A hyphen or
// apostrophe inside a word stays, so that "x-ray" is answered as one word that is not listed.
std::vector<std::string_view> typed_words(std::string_view text);

// Two such words, "head to tail", "head-tail", or a puzzle as it is shown: "head → tail: 5 steps".
std::optional<std::pair<std::string_view, std::string_view>> typed_pair(std::string_view text);

// The one word in a table's cell, or else the cell as it is.
std::string_view typed_cell(std::string_view cell);

}  // namespace wordgraph::detail
