#pragma once

#include "export/selection.hpp"
#include "support/output.hpp"

namespace wordgraph::detail {

void write_dot(Output& out, const Selection& selection, const ExportOptions& options);
void write_plain_dot(Output& out, const Selection& selection);
// Measures what the page shows beyond the other formats.
void write_explorer(Output& out, Selection& selection, const ExportOptions& options);
void write_graphml(Output& out, const Selection& selection);
void write_node_link_json(Output& out, const Selection& selection);
void write_edge_table(Output& out, const Selection& selection, GraphFormat format);

}  // namespace wordgraph::detail
