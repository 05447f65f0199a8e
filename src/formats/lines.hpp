#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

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

// How many lines were taken for comments, and the first of them.
struct Comments {
  std::size_t count = 0;
  std::size_t line = 0;
  std::string first;

  void note(std::string_view text, std::size_t number) {
    if (!trimmed(text).starts_with('#') || count++ > 0) return;
    first = text;
    line = number;
  }
};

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

// The first lines that are filled, and some `count` more from all over the text, trimmed.
inline std::vector<std::string_view> sample_lines(std::string_view text, std::size_t count = 400) {
  constexpr std::size_t head = 100;
  const std::size_t stride = text.size() / count;
  std::vector<std::string_view> sample;
  for (Lines lines(text); lines.next_filled();) {
    sample.push_back(trimmed(lines.line()));
    if (sample.size() < head) continue;
    const std::size_t skip = lines.rest().find('\n', stride);
    if (skip == std::string_view::npos) break;
    lines = Lines(lines.rest().substr(skip));
  }
  return sample;
}

}  // namespace wordgraph::detail
