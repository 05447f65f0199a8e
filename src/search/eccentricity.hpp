#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <wordgraph/work.hpp>

#include "graph/graph_data.hpp"

namespace wordgraph::detail {

// By WordId, the exact eccentricity of every word in `components`; 0 for the others.
std::vector<int> find_eccentricities(const GraphData& graph, std::span<const std::uint32_t> components,
                                     const Progress& progress);

}  // namespace wordgraph::detail
