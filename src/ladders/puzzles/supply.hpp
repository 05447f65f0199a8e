#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "ladders/puzzles/answers.hpp"
#include "ladders/puzzles/vocabulary.hpp"

namespace wordgraph::detail {

// A word as one end of a puzzle. The least is the best.
struct Candidate {
  std::size_t uses;  // As an end, so far.
  int penalty;
  std::uint64_t tie_break;
  WordId word;
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the generated comparison with 0.
  std::strong_ordering operator<=>(const Candidate&) const = default;
};

// The puzzles that are still to be had, for all lengths together.
class PuzzleSupply {
 public:
  PuzzleSupply(const GraphData& graph, const PuzzleOptions& options);

  [[nodiscard]] const Vocabulary& words() const { return words_; }
  [[nodiscard]] std::size_t uses(WordId id) const { return uses_[id]; }
  [[nodiscard]] Candidate as_source(WordId id) const {
    return {0, penalties_.of_end(id), penalties_.tie_break(id), id};
  }

  // The other ends of the puzzles from `source`, best first, each with the penalty of its whole puzzle.
  std::vector<Candidate> candidates(WordId source, int steps);
  // For one of the last candidates.
  [[nodiscard]] Puzzle puzzle(WordId source, WordId end) const;
  void take(WordId source, WordId end);

 private:
  const GraphData& graph_;
  bool unique_;
  Vocabulary words_;
  ShownWords shown_;
  Penalties penalties_;
  AnswerSearch search_;
  std::vector<std::size_t> uses_;
  std::set<std::pair<WordId, WordId>> taken_;
};

}  // namespace wordgraph::detail
