#pragma once

#include <wordgraph/export.hpp>

#include "support/message.hpp"
#include "support/output.hpp"

namespace wordgraph::detail {

// write_graph, with its notices as data. Does not flush.
Notices write_selection(Output& out, const WordGraph& graph, const ExportOptions& options);

}  // namespace wordgraph::detail
