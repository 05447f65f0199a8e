#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "text/typed_words.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {

inline bool is_blank_or_comment(std::string_view line) {
  if (!line.empty() && line[0] >= 'a' && line[0] <= 'z') return false;
  line = trimmed(line);
  const bool is_fence_or_remark = line.starts_with("```") || line.starts_with(";;; ") || line == ";;;";
  return line.empty() || is_fence_or_remark || (line.front() == '#' && !starts_with_error_cell(line));
}

template <class Sample, class Test>
bool most_of(const Sample& sample, Test test) {
  return 2 * std::ranges::count_if(sample, test) > std::ssize(sample);
}

// Walks text a line at a time.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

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
  [[nodiscard]] std::size_t number() const { return number_; }

 private:
  std::string_view line_;
  std::string_view rest_;
  std::size_t number_ = 0;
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
