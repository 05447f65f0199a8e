#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "graph/spelled_list.hpp"

namespace wordgraph::detail {

// The chance of each letter, or of the word's end, after the letters before it: an n-gram model with additive
// smoothing that backs off to shorter contexts. The contexts that the list has are the states of an
// automaton.
class LetterModel {
 public:
  struct Step {
    std::uint32_t letter;  // The end counts as the last letter.
    std::uint32_t next;
    double chance;
  };

  static constexpr std::uint32_t ended = 0;

  // Throws Error as soon as it shows that drawing words of up to `longest` letters would take gigabytes.
  LetterModel(const SpelledList& words, std::size_t order, double smoothing, std::size_t longest);

  [[nodiscard]] std::uint32_t start() const { return start_; }
  [[nodiscard]] std::uint32_t letters() const { return letters_; }
  [[nodiscard]] std::size_t states() const { return first_steps_.size() - 1; }
  // So that any letter may follow any other.
  [[nodiscard]] bool is_smoothed() const { return !backoffs_.empty(); }
  // Whether it could without smoothing.
  [[nodiscard]] bool gives(Spelling word) const;

  // Those that the list takes there, the likeliest first.
  [[nodiscard]] std::span<const Step> seen_steps(std::uint32_t state) const {
    return std::span(steps_).subspan(first_steps_[state], first_steps_[state + 1] - first_steps_[state]);
  }

  // The others too, while `visit` returns true. `passed` has a false for each letter and the end, and is left
  // so.
  template <class Visit>
  void for_each_step(std::uint32_t state, std::vector<char>& passed, Visit visit) const {
    std::uint32_t longer = ended;
    for (double share = 1;; state = backoffs_[state].shorter) {
      const auto goes_on = [&](const Step& step) {
        return passed[step.letter] != 0 || visit(Step{step.letter, step.next, share * step.chance});
      };
      if (!std::ranges::all_of(seen_steps(state), goes_on) || !is_smoothed() || backoffs_[state].share == 0)
        break;
      share *= backoffs_[state].share;
      for (const Step& step : seen_steps(longer = state)) passed[step.letter] = 1;
    }
    // A shorter context has every letter of a longer one.
    for (const Step& step : seen_steps(longer)) passed[step.letter] = 0;
  }

  // For each state, the sum of `weight` over all its steps, at the cost of the seen ones. A weight must be in
  // proportion to its step's chance.
  template <class Weight>
  [[nodiscard]] std::vector<double> summed(Weight weight) const {
    std::vector<double> sums(states());
    for (std::uint32_t state = 0; state < sums.size(); ++state) {
      for (const Step& step : seen_steps(state)) sums[state] += weight(step);
      if (!is_smoothed() || backoffs_[state].share == 0) continue;
      double unseen = sums[backoffs_[state].shorter];
      for (std::uint32_t at = first_steps_[state]; at < first_steps_[state + 1]; ++at)
        unseen -= weight(steps_[shorter_steps_[at]]);
      sums[state] += backoffs_[state].share * std::max(unseen, 0.0);
    }
    return sums;
  }

 private:
  // An unseen letter's chance is its chance after the shorter context, times the share.
  struct Backoff {
    std::uint32_t shorter;  // Always an earlier state.
    double share;
  };

  std::uint32_t start_ = 0;
  std::uint32_t letters_;
  std::vector<Step> steps_;
  std::vector<std::uint32_t> first_steps_;
  std::vector<Backoff> backoffs_;             // These two are empty without smoothing.
  std::vector<std::uint32_t> shorter_steps_;  // For each step, that of its letter from the shorter context.
};

}  // namespace wordgraph::detail
