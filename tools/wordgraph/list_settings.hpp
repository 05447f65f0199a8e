#pragma once

// The options that several commands share, checked, as the library takes them.

#include <wordgraph/analysis.hpp>

#include "arguments.hpp"

namespace wordgraph::detail::cli {

ReadOptions read_options(const Arguments& arguments);
BuildOptions build_options(const Arguments& arguments);
MeasureOptions measure_options(const Arguments& arguments);

}  // namespace wordgraph::detail::cli
