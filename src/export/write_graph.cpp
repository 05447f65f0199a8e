#include "export/write_graph.hpp"

#include <ostream>

#include "export/drawing_plan.hpp"
#include "export/graphviz.hpp"
#include "export/writers.hpp"

namespace wordgraph {
namespace detail {
namespace {

void refuse_slow_picture(const Selection& selection) {
  if (!plan_drawing(selection).too_slow) return;
  throw Failure("a picture of " + counted(selection.words.size(), "word") + " and " +
                counted(selection.edge_count, "edge") +
                " would take Graphviz more than about a minute; narrow it with " + option("length") + ", " +
                option("top") + ", " + option("component") + " or " + option("around") + " and " +
                option("depth") + ", write " + option("format", "dot") + ", or insist with " +
                option("force"));
}

std::string draw(const Selection& selection, const ExportOptions& options) {
  std::string dot;
  Output out([&](std::string_view piece) { dot += piece; });
  write_dot(out, selection, options);
  out.flush();
  return render(dot, options.format);
}

}  // namespace

Notices write_selection(Output& out, const WordGraph& graph, const ExportOptions& options) {
  const GraphFormat format = options.format;
  const bool picture = format == GraphFormat::svg || format == GraphFormat::png || format == GraphFormat::pdf;
  const bool edges_only = format == GraphFormat::tsv || format == GraphFormat::csv;
  Selection selection(graph, options);
  if (picture && !options.force) refuse_slow_picture(selection);
  if (!edges_only) selection.measure(options.progress);

  if (picture) {
    out << draw(selection, options);
  } else if (edges_only) {
    write_edge_table(out, selection, format);
  } else if (format == GraphFormat::graphml) {
    write_graphml(out, selection);
  } else if (format == GraphFormat::json) {
    write_node_link_json(out, selection);
  } else {
    write_dot(out, selection, options);
  }
  return picture ? check_fonts(selection) : Notices{};
}

}  // namespace detail

std::vector<std::string> write_graph(std::ostream& out, const WordGraph& graph,
                                     const ExportOptions& options) {
  detail::Output buffered([&](std::string_view piece) {
    if (!out.write(piece.data(), static_cast<std::streamsize>(piece.size())))
      throw detail::Failure("cannot write the graph");
  });
  const detail::Notices notices = detail::write_selection(buffered, graph, options);
  buffered.flush();
  return texts(notices);
}

}  // namespace wordgraph
