#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "ladders/puzzles/answers.hpp"
#include "ladders/puzzles/end_search.hpp"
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
  Candidate as_source(WordId id) { return {0, penalties_.of_end(id), penalties_.tie_break(id), id}; }

  // The other ends of the puzzles from `source`, each with the penalty of its whole puzzle: the best
  // `most`, best first.
  std::vector<Candidate> candidates(WordId source, int steps, std::size_t most);
  // The end was a candidate of that source. Unless the picker insists, a pair whose answers would all repeat
  // a run of words is put off: nothing is returned, and its penalty rises by `for_repeating`.
  std::optional<Puzzle> take(WordId source, WordId end, bool insists);
  static constexpr int for_repeating = 1'000'000;

  // For the rows of an earlier table.
  [[nodiscard]] bool is_taken(WordId source, WordId end) const;
  [[nodiscard]] RankedLadders ranked(const Layers& layers) const;
  void use(std::span<const WordId> answer);
  // Takes that answer, or else the best.
  Puzzle take(const Layers& layers, std::vector<WordId> answer);

 private:
  enum class Standing : std::uint8_t { open, put_off, taken };

  void note(WordId first, WordId second, Standing standing) {
    standings_[{first, second}] = standings_[{second, first}] = standing;
  }

  const GraphData& graph_;
  Vocabulary words_;
  ShownWords shown_;
  Penalties penalties_;
  EndSearch search_;
  std::vector<std::size_t> uses_;
  std::map<std::pair<WordId, WordId>, Standing> standings_;  // Each pair, from both ends.
  std::vector<Standing> with_source_;                        // Those of the source at hand, by the other end.
  UsedRuns runs_;
  // Each puzzle earns a few more, so that the work grows in step with the count.
  std::size_t put_offs_left_ = 4000;
};

}  // namespace wordgraph::detail
