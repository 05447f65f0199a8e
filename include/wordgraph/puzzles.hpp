#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <wordgraph/ladders.hpp>

namespace wordgraph {

struct PuzzleOptions {
  int steps = 5;
  std::size_t count = 1;
  std::uint64_t seed = 1;
  bool unique = false;  ///< Only pairs with exactly one shortest ladder in the whole list.
  /// The words that an answer may use, as a list, a number of the commonest, or that many of that list.
  /// With neither: the built-in list's commoner levels, or all of any other list.
  std::optional<WordList> common{};
  std::optional<std::size_t> common_top{};
  Progress progress{};
  std::optional<int> max_steps{};       ///< Shares the puzzles evenly over `steps` to this.
  std::optional<std::string> target{};  ///< All end there.
  /// Both ends are among these, unless fixed. They need not be common.
  std::optional<std::vector<std::string>> ends{};
  std::vector<std::string> hidden{};                           ///< Legal, so they set par, but never shown.
  std::vector<std::pair<std::string, std::string>> earlier{};  ///< Not to be set again, in either direction.
  bool common_builtin = false;  ///< In place of `common`: the built-in list's common words.
};

struct Puzzle {
  Ladder ladder;      ///< Common words only, yet no ladder in the whole list is shorter.
  std::string count;  ///< Shortest ladders in the whole list, in decimal digits.
  /// The steps beyond those needed if every string were a word; missing with swaps or anagrams.
  std::optional<int> detours{};
};

/// Up to `count` puzzles, shortest first and no pair twice; fewer only if no more exist. No word ends two
/// while unused ones remain. A seed gives the same ones on every platform.
/// If the graph has a begin word, all start there. Costs the eccentricities, and some searches for each
/// puzzle.
std::vector<Puzzle> make_puzzles(const WordGraph& graph, const PuzzleOptions& options = {});

}  // namespace wordgraph
