#pragma once

#include <cstdint>
#include <span>

#include "search/component_jobs.hpp"
#include "support/parallel.hpp"

namespace wordgraph::detail {

// The steps from `source` to the nearest of its goals, all vertices of one compact component.
struct PairQuestion {
  std::uint32_t source;
  std::uint32_t goal;  // The only one, or where its several start among all goals.
  std::uint32_t goal_count;
  std::uint32_t row;
  int steps = 0;  // Right for a component of one word.

  [[nodiscard]] std::span<const std::uint32_t> goals(std::span<const std::uint32_t> all) const {
    return goal_count == 1 ? std::span(&goal, 1) : all.subspan(goal, goal_count);
  }
};

// Fills in every `steps`, by whichever search is cheaper. May reorder the questions.
void answer_pairs(const ComponentJob& job, std::span<PairQuestion> questions,
                  std::span<const std::uint32_t> goals, ProgressMeter& meter);

}  // namespace wordgraph::detail
