#pragma once

#include <vector>

#include <wordgraph/graph.hpp>

#include "support/named.hpp"

namespace wordgraph::detail {

// From the table in move_rule.cpp.
const std::vector<Named<Move>>& move_names();

}  // namespace wordgraph::detail
