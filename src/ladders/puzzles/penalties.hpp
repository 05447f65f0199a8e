#pragma once

#include <cstdint>
#include <vector>

#include "ladders/puzzles/shown_words.hpp"

namespace wordgraph::detail {

// What makes one puzzle worse than another, in points. They order puzzles, and never rule one out.
class Penalties {
 public:
  Penalties(const GraphData& graph, const ShownWords& shown, std::uint64_t seed);

  // So that another year begins with other words.
  void note_earlier_end(WordId id) { was_an_end_[id] = true; }

  [[nodiscard]] int of_end(WordId id) const;
  [[nodiscard]] int of_rung(WordId id) const;
  // Beyond that of each end.
  int of_pair(WordId first, WordId second, int steps);
  // Decides among equals, by the seed and the words' bytes alone, so that every platform draws the same.
  [[nodiscard]] std::uint64_t tie_break(WordId id, std::uint64_t salt = 0) const;

 private:
  const GraphData& graph_;
  const ShownWords& shown_;
  std::uint64_t seed_;
  std::vector<bool> was_an_end_;
  Alphabet alphabet_;
};

}  // namespace wordgraph::detail
