#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <wordgraph/puzzles.hpp>

#include "ladders/puzzles/vocabulary.hpp"

namespace wordgraph::detail {

// What makes one puzzle better than another, in points of blemish; 0 is best. Taste orders puzzles, and
// never rules one out.
class Taste {
 public:
  Taste(const GraphData& graph, const PuzzleOptions& options, const Vocabulary& words);

  // A sound goes by the setter's spelling, or else by its most familiar one.
  [[nodiscard]] std::string_view name_of(WordId id) const;

  // So that another year begins with other words.
  void note_earlier_end(WordId id) { was_an_end_[id] = true; }

  [[nodiscard]] int of_end(WordId id) const;
  [[nodiscard]] int of_rung(WordId id) const;
  // Beyond that of each end.
  int of_pair(WordId first, WordId second, int steps);
  // Decides among equals, by the seed and the words' bytes alone, so that every platform draws the same.
  [[nodiscard]] std::uint64_t lot(WordId id, std::uint64_t salt = 0) const;

 private:
  const GraphData& graph_;
  std::map<WordId, std::string> names_;
  std::uint64_t seed_;
  std::vector<std::uint8_t> strangeness_;
  std::vector<bool> was_an_end_;
  Alphabet alphabet_;
};

// The moves between two words if every string were a word; nothing with swaps or anagrams.
std::optional<int> fewest_moves(const GraphData& graph, WordId first, WordId second);

}  // namespace wordgraph::detail
