#pragma once

#include <charconv>
#include <concepts>
#include <cstring>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include <wordgraph/error.hpp>

namespace wordgraph::detail {

// Users' text, with what each special character becomes.
struct Escaped {
  std::string_view text;
  std::string_view (*replacement)(char);
};

// Gathers small pieces into large writes. Numbers ignore the stream's locale.
class Sink {
 public:
  explicit Sink(std::ostream& out) : out_(out) {}

  Sink& operator<<(std::string_view text) {
    if (text.size() > buffer_.size() - used_) {
      flush();
      if (text.size() > buffer_.size()) buffer_.resize(text.size());
    }
    used_ += text.copy(buffer_.data() + used_, text.size());
    return *this;
  }

  template <std::integral Number>
  Sink& operator<<(Number number) {
    if (buffer_.size() - used_ < 24) flush();
    char* const at = buffer_.data() + used_;
    used_ += static_cast<std::size_t>(std::to_chars(at, at + 24, number).ptr - at);
    return *this;
  }

  Sink& operator<<(Escaped escaped) {
    std::size_t start = 0;
    for (std::size_t at = 0; at < escaped.text.size(); ++at) {
      // Every special character of every format is ASCII punctuation below 'a'.
      if (static_cast<unsigned char>(escaped.text[at]) >= 'a') continue;
      const std::string_view replacement = escaped.replacement(escaped.text[at]);
      if (replacement.empty()) continue;
      *this << escaped.text.substr(start, at - start) << replacement;
      start = at + 1;
    }
    return *this << escaped.text.substr(start);
  }

  void flush() {
    if (!out_.write(buffer_.data(), static_cast<std::streamsize>(used_)))
      throw Error("cannot write the graph");
    used_ = 0;
  }

 private:
  std::ostream& out_;
  std::vector<char> buffer_ = std::vector<char>(1U << 17U);
  std::size_t used_ = 0;
};

inline Escaped xml_text(std::string_view text) {
  return {text, [](char c) -> std::string_view {
            return c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '"' ? "&quot;" : "";
          }};
}

}  // namespace wordgraph::detail
