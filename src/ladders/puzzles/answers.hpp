#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ladders/puzzles/penalties.hpp"
#include "search/breadth_first.hpp"

namespace wordgraph::detail {

// Searches the whole list from one word, counts the shortest ladders, and keeps the best of those whose
// inner words may be shown.
class AnswerSearch {
 public:
  AnswerSearch(const GraphData& graph, const std::vector<bool>& rungs, const Penalties& penalties);

  // Returns the words that have such a ladder of just so many steps. The rest is about those words.
  std::vector<WordId> run(WordId source, int steps);

  [[nodiscard]] bool is_unique(WordId end) const { return states_[end].ways == 1; }
  [[nodiscard]] int penalty(WordId end) const { return states_[end].penalty; }
  [[nodiscard]] std::string count(WordId end) const;
  [[nodiscard]] std::vector<WordId> answer(WordId end) const;

 private:
  struct State {
    std::uint64_t ways = 0;
    WordId previous = no_vertex;
    int penalty = 0;  // Of the inner words on the best way here.
  };

  const GraphData& graph_;
  const std::vector<bool>& rungs_;
  const Penalties& penalties_;
  BreadthFirst search_;
  std::vector<State> states_;
};

}  // namespace wordgraph::detail
