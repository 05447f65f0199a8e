#pragma once

#include <cstdint>
#include <string_view>

namespace wordgraph::detail {

// english.txt: a word, a space and its two-digit SCOWL size level on each line, in code point order.
extern const std::string_view builtin_english;

// Words up to this level are those of a small dictionary, which puzzles use.
constexpr std::uint32_t common_level = 35;
// Words up to this level are everyday ones, which make the best ends of a puzzle.
constexpr std::uint32_t everyday_level = 20;

}  // namespace wordgraph::detail
