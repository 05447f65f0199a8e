#pragma once

#include <vector>

#include "export/layout/geometry.hpp"
#include "search/compact.hpp"
#include "support/parallel.hpp"

namespace wordgraph::detail {

// A place for each vertex of one component, about a unit apart and with the long axis level. The same on any
// number of threads. Adds the number of vertices to `meter`.
std::vector<Point> place_by_forces(const CompactGraph& graph, ProgressMeter& meter);

}  // namespace wordgraph::detail
