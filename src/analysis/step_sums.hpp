#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/component_jobs.hpp"
#include "support/parallel.hpp"

namespace wordgraph::detail {

// For each vertex of a component, the sum of its steps to `sources`. Adds the component's squared size to
// the meter.
std::vector<std::uint64_t> step_sums(const ComponentJob& job, std::span<const std::uint32_t> sources,
                                     ProgressMeter& meter);

}  // namespace wordgraph::detail
