#pragma once

#include <span>
#include <vector>

#include "ladders/puzzles/penalties.hpp"
#include "search/compact.hpp"

namespace wordgraph::detail {

// Searches the whole list from one word, and follows the shortest ladders whose inner words may be shown.
class EndSearch {
 public:
  struct End {
    WordId word;
    int penalty;  // Of the inner words on the best such ladder.
  };

  // With `unique`, only ladders that are the one shortest between their ends count.
  EndSearch(const GraphData& graph, const Vocabulary& words, const Penalties& penalties, bool unique)
      : graph_(graph), words_(words), penalties_(penalties), unique_(unique) {}

  // The words that may end a puzzle of so many steps. They last until the next run.
  std::span<const End> run(WordId source, int steps);

 private:
  static constexpr int none = std::numeric_limits<int>::max();

  struct Visit {
    int steps = none;
    int penalty = none;  // None unless a ladder that counts leads here.
  };

  // Each adds the next level to `reached_`.
  void step_from(std::span<const std::uint32_t> level, int step);
  void step_to_unreached(int step, int least_penalty);

  const GraphData& graph_;
  const Vocabulary& words_;
  const Penalties& penalties_;
  bool unique_;
  CompactGraph component_;
  std::vector<Visit> visits_;           // By rank in it.
  std::vector<std::uint32_t> reached_;  // Nearest first.
  std::vector<End> ends_;
};

}  // namespace wordgraph::detail
