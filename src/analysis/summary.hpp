#pragma once

#include <wordgraph/analysis.hpp>

#include "graph/graph_plan.hpp"

namespace wordgraph::detail {

// The statistics of the graph that `plan` would give. Where lengths are graphs of their own, never
// holds more of them than there are threads.
Statistics planned_statistics(const GraphPlan& plan, const Progress& progress);

}  // namespace wordgraph::detail
