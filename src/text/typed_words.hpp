#pragma once

// Words as people type them. Since a word holds no space or punctuation, those can only stand around it.

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wordgraph::detail {

// A spreadsheet's "#N/A" or "#NAME?" starts a row, not a comment.
bool starts_with_error_cell(std::string_view line);

// Only letters, spaces, hyphens and apostrophes.
bool is_phrase(std::string_view text);

// A bullet, or a label such as "1." or "a)".
bool is_list_mark(std::string_view token);
// What follows that or a tick box, if the line starts with one.
std::optional<std::string_view> after_bullet(std::string_view line);

// Without spaces, commas, arrows, bullets, list numbers, quotes and a trailing # comment. A hyphen or
// apostrophe inside a word stays, so that "x-ray" is answered as one word that is not listed.
std::vector<std::string_view> typed_words(std::string_view text);

// Two such words, "head to tail" or "head-tail".
std::optional<std::pair<std::string_view, std::string_view>> typed_pair(std::string_view text);

// Such words, or "cat-cot-dot", without a label or a number before them and a full stop after them.
std::vector<std::string> typed_ladder(std::string_view text, bool any_chars);

// The one word in a table's cell, or else the cell as it is.
std::string_view typed_cell(std::string_view cell);

}  // namespace wordgraph::detail
