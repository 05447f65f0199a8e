#include "tables/export_file.hpp"

#include "export/write_graph.hpp"
#include "ladders/explained.hpp"

namespace wordgraph::detail {

Outcome export_file(FrontEnd& front, const ExportRequest& request, Output& out) {
  ExportOptions options = request.options;
  if (request.from.has_value() != options.to.has_value()) {
    throw Failure(option("from") + " and " + option("to") + " go together; give both");
  }
  const WordGraph& graph = front.graph({.begin = request.from ? request.from : options.around});
  if (request.from && options.to) {
    const Message reason = why_none(shortest_ladders(graph, *request.from, *options.to));
    if (!reason.empty()) return {false, reason};
  }
  options.progress = front.progress("eccentricities", "writing");
  const Notices notices = write_selection(out, graph, options);
  options.progress = {};
  front.notices(notices);
  return {};
}

}  // namespace wordgraph::detail
