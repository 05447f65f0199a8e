#include <sstream>

#include <wordgraph/export.hpp>

#include "export/drawing_plan.hpp"
#include "export/graphviz.hpp"
#include "export/writers.hpp"

namespace wordgraph {
namespace {

void refuse_slow_picture(const detail::Selection& selection) {
  if (!detail::plan_drawing(selection).too_slow) return;
  throw Error("a picture of " + detail::counted(selection.words.size(), "word") + " and " +
              detail::counted(selection.edge_count, "edge") +
              " would take Graphviz more than about a minute; narrow it with --length, --top, --component or "
              "--around and --depth, write --format dot, or insist with --force");
}

std::string draw(const detail::Selection& selection, const ExportOptions& options) {
  std::ostringstream dot;
  detail::Sink sink(dot);
  detail::write_dot(sink, selection, options);
  sink.flush();
  return detail::render(dot.view(), options.format);
}

}  // namespace

std::vector<std::string> write_graph(std::ostream& out, const WordGraph& graph,
                                     const ExportOptions& options) {
  const GraphFormat format = options.format;
  const bool picture = format == GraphFormat::svg || format == GraphFormat::png || format == GraphFormat::pdf;
  const bool edges_only = format == GraphFormat::tsv || format == GraphFormat::csv;
  detail::Selection selection(graph, options);
  if (picture && !options.force) refuse_slow_picture(selection);
  if (!edges_only) selection.measure(options.progress);

  detail::Sink sink(out);
  if (picture) {
    sink << draw(selection, options);
  } else if (edges_only) {
    detail::write_edge_table(sink, selection, format);
  } else if (format == GraphFormat::graphml) {
    detail::write_graphml(sink, selection);
  } else if (format == GraphFormat::json) {
    detail::write_node_link_json(sink, selection);
  } else {
    detail::write_dot(sink, selection, options);
  }
  sink.flush();
  return picture ? detail::check_fonts(selection) : detail::Notices{};
}

}  // namespace wordgraph
