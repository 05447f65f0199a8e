#pragma once

#include <span>
#include <string>
#include <vector>

#include "graph/graph_data.hpp"

namespace wordgraph::detail {

// For each of `outside`, which are normalised but need not be listed, the listed words one move away,
// alphabetically. One pass over the words of their lengths serves them all.
std::vector<std::vector<WordId>> listed_neighbors(const GraphData& graph,
                                                  std::span<const std::string> outside);

}  // namespace wordgraph::detail
