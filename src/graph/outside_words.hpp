#pragma once

#include <string_view>
#include <vector>

#include "graph/graph_data.hpp"

namespace wordgraph::detail {

// The listed words one move from `word`, which is normalised but need not be listed, alphabetically.
// The first call for a length indexes the words of that length.
std::vector<WordId> listed_neighbors(const GraphData& graph, std::string_view word);

}  // namespace wordgraph::detail
