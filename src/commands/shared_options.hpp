#pragma once

// The options that several commands have, and what they set.

#include <vector>

#include <wordgraph/analysis.hpp>

#include "commands/settings.hpp"

namespace wordgraph::detail {

// Those that choose and read the list.
const std::vector<OptionSpec>& list_options();
ReadOptions read_options(const Settings& settings);
BuildOptions build_options(const Settings& settings);

// `own`, and those that measure_options reads.
std::vector<OptionSpec> with_measure_options(std::vector<OptionSpec> own);
MeasureOptions measure_options(const Settings& settings);

OptionSpec begin_option();
OptionSpec encoding_option();
OptionSpec targets_option();
OptionSpec target_column_option();

}  // namespace wordgraph::detail
