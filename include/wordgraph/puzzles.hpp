#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <wordgraph/ladders.hpp>

namespace wordgraph {

struct PuzzleOptions {
  int steps = 5;
  std::size_t count = 1;
  std::uint64_t seed = 1;
  bool unique = false;  ///< Only pairs with exactly one shortest ladder in the whole list.
  /// The words that an answer may use, as a list or as a number of the commonest. With neither:
  /// the built-in list's commoner levels, or all of any other list.
  std::optional<WordList> common{};
  std::optional<std::size_t> common_top{};
  Progress progress{};
};

struct Puzzle {
  Ladder ladder;      ///< Common words only, yet no ladder in the whole list is shorter.
  std::string count;  ///< Shortest ladders in the whole list, in decimal digits.
};

/// Up to `count` puzzles, no pair twice; fewer only if no more exist. A seed gives the same ones on
/// every platform. If the graph has a begin word, all start there.
std::vector<Puzzle> make_puzzles(const WordGraph& graph, const PuzzleOptions& options = {});

}  // namespace wordgraph
