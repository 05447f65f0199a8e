#pragma once

// The options of list_options(), checked, as the library takes them.

#include <wordgraph/graph.hpp>

#include "arguments.hpp"

namespace wordgraph::detail::cli {

ReadOptions read_options(const Arguments& arguments);
BuildOptions build_options(const Arguments& arguments);

}  // namespace wordgraph::detail::cli
