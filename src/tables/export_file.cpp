#include "tables/export_file.hpp"

#include "export/write_graph.hpp"

namespace wordgraph::detail {

Outcome export_file(FrontEnd& front, const ExportRequest& request, Output& out) {
  ExportOptions options = request.options;
  if (request.from.has_value() != options.to.has_value()) {
    throw Failure(option("from") + " and " + option("to") + " go together; give both");
  }
  const WordGraph& graph =
      front.graph({.begin = request.from ? request.from : options.around, .measures_begin = true});
  options.progress = front.progress("measures and layout", "writing");
  const Notices notices = write_selection(out, graph, options);
  options.progress = {};
  front.notices(notices);
  return {};
}

}  // namespace wordgraph::detail
