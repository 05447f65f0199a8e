#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/component_jobs.hpp"
#include "support/parallel.hpp"

namespace wordgraph::detail {

// The steps from `source` to the nearest of `goals`, all vertices of one compact component.
struct PairQuestion {
  std::uint32_t source;
  std::uint32_t goal_count;
  const std::uint32_t* first_goal;
  std::uint32_t row;
  int steps;

  [[nodiscard]] std::span<const std::uint32_t> goals() const { return {first_goal, goal_count}; }
};

// Fills in every `steps`, by whichever search is cheaper.
void answer_pairs(const ComponentJob& job, std::span<PairQuestion> questions, ProgressMeter& meter);

}  // namespace wordgraph::detail
