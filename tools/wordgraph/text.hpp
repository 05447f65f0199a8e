#pragma once

// Small helpers for text that people read.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "support/phrases.hpp"

namespace wordgraph::detail::cli {

// Terminal columns: two for a Hangul syllable, none for a combining mark.
std::size_t display_width(std::string_view text);
std::string padding(std::string_view text, std::size_t width);

// `value` as a share of `full`, in at most `width` columns; never empty for a value above 0.
std::string bar(std::uint64_t value, std::uint64_t full, std::size_t width);

// Bold, dim and coloured text, or plain where that is not wanted.
struct Style {
  bool colored = false;

  [[nodiscard]] std::string bold(std::string_view text) const { return paint("1", text); }
  [[nodiscard]] std::string dim(std::string_view text) const { return paint("2", text); }
  [[nodiscard]] std::string accent(std::string_view text) const { return paint("1;36", text); }

 private:
  [[nodiscard]] std::string paint(std::string_view code, std::string_view text) const;
};

}  // namespace wordgraph::detail::cli
