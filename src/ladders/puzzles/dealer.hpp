#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "ladders/puzzles/stock.hpp"

namespace wordgraph::detail {

// A word that puzzles are sought from.
struct PuzzleSource {
  Offer offer;
  int reach;  // No ladder from it is longer.
};

// Deals the puzzles of one length, best first, until there are no more.
class Dealer {
 public:
  // `sources` are sorted, and outlive the dealer.
  Dealer(const GraphData& graph, const PuzzleOptions& options, PuzzleStock& stock,
         std::span<const PuzzleSource> sources, int steps);

  // At most `wanted` more will be asked for.
  std::optional<Puzzle> next(std::size_t wanted);

 private:
  std::optional<Puzzle> with_unused_ends();
  std::optional<Offer> most_promising();
  void deal_with_used_ends(std::size_t wanted);
  std::vector<Offer> offers(WordId source);
  [[nodiscard]] bool may_have_one(const PuzzleSource& source) const;

  const GraphData& graph_;
  const PuzzleOptions& options_;
  PuzzleStock& stock_;
  std::span<const PuzzleSource> sources_;
  int steps_;

  std::size_t untried_ = 0;  // The first such source.
  std::set<Offer> put_off_;  // Sources, each with the blemish of its best puzzle when it was tried.
  std::size_t fruitless_ = 0;
  std::vector<bool> fruitful_;  // Empty until that is worth finding out.

  std::size_t quota_ = 0;  // From each source in this round of reused ends; 0 before the first.
  bool is_first_round_ = true;
  std::deque<WordId> round_;
  std::deque<WordId> next_round_;
  std::deque<Puzzle> ready_;
};

}  // namespace wordgraph::detail
