#pragma once

#include <wordgraph/export.hpp>

#include "support/message.hpp"
#include "support/output.hpp"

namespace wordgraph::detail {

// Of a picture, in pixels.
constexpr int least_side = 200;
constexpr int greatest_side = 16'000;

// Throws Error for options that no graph could follow.
void check_export_options(const ExportOptions& options);

// write_graph, with its notices as data. Does not flush.
Notices write_selection(Output& out, const WordGraph& graph, const ExportOptions& options);

}  // namespace wordgraph::detail
