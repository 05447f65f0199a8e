#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "text/unicode.hpp"

namespace wordgraph::detail {

// A spreadsheet's "#N/A" or "#NAME?" starts a row, not a comment.
inline bool starts_with_error_cell(std::string_view line) {
  const std::string_view cell = line.substr(0, line.find_first_of("\t;, "));
  const bool shouted =
      cell.size() > 3 && cell.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
  return cell == "#NV" ||
         (shouted && (cell.starts_with("#N/") || cell.ends_with('!') || cell.ends_with('?')));
}

inline bool is_blank_or_comment(std::string_view line) {
  line = trimmed(line);
  const bool markdown_fence = line.starts_with("```");
  return line.empty() || markdown_fence || (line.front() == '#' && !starts_with_error_cell(line));
}

// Walks text a line at a time.
class Lines {
 public:
  explicit Lines(std::string_view text, std::size_t lines_before = 0) : rest_(text), number_(lines_before) {}

  bool next() {
    if (rest_.empty()) return false;
    line_ = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line_.size() + 1, rest_.size()));
    ++number_;
    return true;
  }

  // Passes over blank lines and comments.
  bool next_filled() {
    while (next()) {
      if (!is_blank_or_comment(line_)) return true;
    }
    return false;
  }

  [[nodiscard]] std::string_view line() const { return line_; }
  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] std::string_view line_and_rest() const { return {line_.data(), rest_.data() + rest_.size()}; }
  [[nodiscard]] std::size_t number() const { return number_; }

 private:
  std::string_view line_;
  std::string_view rest_;
  std::size_t number_;
};

}  // namespace wordgraph::detail
