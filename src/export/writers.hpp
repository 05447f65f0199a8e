#pragma once

#include "export/selection.hpp"
#include "export/sink.hpp"

namespace wordgraph::detail {

void write_dot(Sink& out, const Selection& selection, const ExportOptions& options);
void write_graphml(Sink& out, const Selection& selection);
void write_node_link_json(Sink& out, const Selection& selection);
void write_edge_table(Sink& out, const Selection& selection, GraphFormat format);

}  // namespace wordgraph::detail
