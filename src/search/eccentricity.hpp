#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <wordgraph/work.hpp>

#include "search/component_jobs.hpp"
#include "support/parallel.hpp"

namespace wordgraph::detail {

// Calls take(component, the eccentricities of its members) for each of `chosen` that has an edge, on
// all threads.
void find_eccentricities(const Components& all, std::span<const std::uint32_t> chosen,
                         const Progress& progress,
                         const std::function<void(const ComponentJob&, std::span<const int>)>& take);

// Those of the vertices `ranks` alone, which are distinct, in that order.
std::vector<int> some_eccentricities(const ComponentJob& job, const std::vector<std::uint32_t>& ranks,
                                     ProgressMeter& meter);

}  // namespace wordgraph::detail
