#pragma once

#include <vector>

#include <wordgraph/work.hpp>

#include "export/layout/geometry.hpp"
#include "search/compact.hpp"

namespace wordgraph::detail {

// A place for each vertex of any graph, about a unit apart. The largest component lies in the middle, and
// the others fill an oval around it that is `aspect` times as wide as high.
std::vector<Point> place_as_atlas(const CompactGraph& graph, double aspect, const Progress& progress);

}  // namespace wordgraph::detail
