#pragma once

// The options that several commands share, checked, as the library takes them.

#include <wordgraph/analysis.hpp>

#include "arguments.hpp"
#include "tables/target_list.hpp"

namespace wordgraph::detail::cli {

ReadOptions read_options(const Arguments& arguments);
BuildOptions build_options(const Arguments& arguments);
TargetList target_list(const Arguments& arguments, std::ptrdiff_t first_operand = 0);
MeasureOptions measure_options(const Arguments& arguments);

}  // namespace wordgraph::detail::cli
