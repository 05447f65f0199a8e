#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "text/text_source.hpp"

namespace wordgraph::detail {

constexpr std::size_t max_pair_line_bytes = std::size_t{1} << 20U;

// Cuts a stream at line ends, and refuses an endless line before it fills the memory.
class LineBlocks {
 public:
  explicit LineBlocks(TextSource& source) : source_(source) {}

  // Reads on. Returns false once nothing is left.
  bool fill(std::size_t size) {
    if (!source_.ended()) text_ += source_.read_block(size);
    return !source_.ended() || !text_.empty();
  }

  [[nodiscard]] std::string_view whole_lines() const {
    return std::string_view(text_).substr(0, source_.ended() ? text_.size() : text_.rfind('\n') + 1);
  }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::size_t lines_before() const { return lines_before_; }

  void refuse_long_lines() const {
    for (std::size_t start = 0; text_.size() - start > max_pair_line_bytes;) {
      const std::size_t end = text_.rfind('\n', start + max_pair_line_bytes) + 1;
      if (end <= start) {
        throw Failure(source_.name() + ", line " + std::to_string(lines_before_ + line_ends(start) + 1) +
                      " is longer than 1 MiB, the limit for a pair; put each pair on a line of its own");
      }
      start = end;
    }
  }

  void drop_whole_lines() {
    const std::size_t size = whole_lines().size();
    lines_before_ += line_ends(size);
    text_.erase(0, size);
  }

 private:
  [[nodiscard]] std::size_t line_ends(std::size_t size) const {
    return static_cast<std::size_t>(std::count(text_.data(), text_.data() + size, '\n'));
  }

  TextSource& source_;
  std::string text_;
  std::size_t lines_before_ = 0;
};

}  // namespace wordgraph::detail
