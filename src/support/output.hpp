#pragma once

#include <charconv>
#include <concepts>
#include <cstddef>
#include <functional>
#include <iosfwd>
#include <string_view>
#include <utility>
#include <vector>

namespace wordgraph::detail {

// Users' text, with what each special character becomes; nothing for a character that stays.
struct Escaped {
  std::string_view text;
  std::string_view (*replacement)(char);
};

// Gathers small pieces into large writes. Numbers ignore the locale.
class Output {
 public:
  // Takes each large piece, and throws if it cannot.
  using Drain = std::function<void(std::string_view)>;

  explicit Output(Drain drain) : drain_(std::move(drain)) {}

  Output& operator<<(std::string_view text) {
    if (text.size() > buffer_.size() - used_) return overflow(text);
    used_ += text.copy(buffer_.data() + used_, text.size());
    return *this;
  }

  Output& operator<<(char c) { return *this << std::string_view(&c, 1); }

  template <std::integral Number>
  Output& operator<<(Number number) {
    if (buffer_.size() - used_ < 24) flush();
    char* const at = buffer_.data() + used_;
    used_ += static_cast<std::size_t>(std::to_chars(at, at + 24, number).ptr - at);
    return *this;
  }

  // Whole numbers in full, and others to twelve digits, which hide the rounding of long sums.
  Output& operator<<(double number);
  Output& operator<<(Escaped escaped);

  void flush();
  // Forgets what was not yet drained.
  void discard() { used_ = 0; }

 private:
  Output& overflow(std::string_view text);

  Drain drain_;
  std::vector<char> buffer_ = std::vector<char>(1U << 16U);
  std::size_t used_ = 0;
};

// Throws Error when the stream fails.
Output output_to(std::ostream& stream);
std::string text_written_by(const std::function<void(Output&)>& write);

}  // namespace wordgraph::detail
