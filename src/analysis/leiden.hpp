#pragma once

#include <cstdint>
#include <vector>

#include "search/compact.hpp"

namespace wordgraph::detail {

// A community for each vertex of one component, numbered from 0, each connected. `penalty` is the
// resolution over the number of edge ends in the whole graph, whose modularity is raised.
std::vector<std::uint32_t> leiden(const CompactGraph& graph, double penalty, std::uint64_t seed);

}  // namespace wordgraph::detail
