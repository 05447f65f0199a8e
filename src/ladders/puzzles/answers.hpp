#pragma once

#include <array>
#include <functional>
#include <set>
#include <span>
#include <vector>

#include "search/layers.hpp"
#include "words/strangeness.hpp"

namespace wordgraph::detail {

// The runs of four words in the answers so far, in any order.
class UsedRuns {
 public:
  void add(std::span<const WordId> answer);
  [[nodiscard]] bool ends_in_one(std::span<const WordId> path) const;

 private:
  using Run = std::array<WordId, 4>;
  static Run last_of(std::span<const WordId> path);

  std::set<Run> runs_;
};

// Some ladders, by the summed cost of their inner words. Ties go alphabetically.
class RankedLadders {
 public:
  // There is a ladder in the layers, which outlive this.
  RankedLadders(const Layers& layers, const std::function<std::int64_t(std::size_t place)>& cost_of);

  [[nodiscard]] bool are_all_barred() const { return onward_[0] >= barred_rung; }
  // Of a word at its place in the layers, and of its best way on.
  [[nodiscard]] std::int64_t cost_from(std::size_t place) const { return onward_[place]; }
  [[nodiscard]] std::vector<WordId> best() const;
  // The first barred word of that one.
  [[nodiscard]] WordId first_barred() const;
  // One that is about as good and has none of those runs; empty if a short search finds none.
  [[nodiscard]] std::vector<WordId> best_without(const UsedRuns& runs) const;

 private:
  [[nodiscard]] std::uint32_t best_after(std::size_t place) const;

  const Layers& layers_;
  std::vector<std::int64_t> own_;
  std::vector<std::int64_t> onward_;
};

}  // namespace wordgraph::detail
