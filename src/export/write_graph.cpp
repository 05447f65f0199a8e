#include "export/write_graph.hpp"

#include "export/export_names.hpp"
#include "export/graphviz.hpp"
#include "export/writers.hpp"

namespace wordgraph {
namespace detail {
namespace {

void refuse_excess(const Selection& selection, GraphFormat format) {
  const bool is_page = format == GraphFormat::html;
  const std::size_t most_words = is_page ? 250'000 : 45'000;
  const std::size_t most_edges = is_page                                      ? 2'000'000
                                 : selection.kind == Selection::Kind::ladders ? 20'000
                                                                              : 270'000;
  if (selection.words.size() <= most_words && selection.edge_count <= most_edges) return;
  throw Failure(std::string(is_page ? "the explorer" : "a picture") + " holds up to " +
                counted(most_words, "word") + " and " + counted(most_edges, "edge") + ", not " +
                with_commas(selection.words.size()) + " and " + with_commas(selection.edge_count) +
                "; narrow it with " + option("length") + ", " + option("top") + ", " + option("component") +
                " or " + option("around") + " and " + option("depth") + ", write " +
                option("format", is_page ? "graphml" : "html") + ", or insist with " + option("force"));
}

std::string draw(const Selection& selection, const ExportOptions& options) {
  constexpr std::size_t most_usual_bytes = 2'000'000;
  const std::string dot = text_written_by([&](Output& out) { write_dot(out, selection, options); });
  for (int dots_an_inch = 72;; dots_an_inch -= 12) {
    std::string file = render(dot, options.format, dots_an_inch);
    if (options.format != GraphFormat::png || options.size || file.size() < most_usual_bytes ||
        dots_an_inch <= 36)
      return file;
  }
}

Notices unused_options(const Selection& selection, const ExportOptions& options, bool edges_only) {
  const bool is_drawn = is_picture(options.format) || (options.format == GraphFormat::dot && !options.plain);
  Notices notices;
  for (const auto& [is_unused, name] :
       {std::pair(options.size && !is_drawn, "size"),
        {options.direction != Direction::right && (!is_drawn || selection.kind != Selection::Kind::ladders),
         "direction"},
        {!options.title.empty() && !is_drawn && options.format != GraphFormat::html, "title"},
        {options.font != ExportOptions().font && !is_drawn, "font"},
        {options.max_labels && !is_drawn, "max-labels"},
        {options.color != "auto" && options.plain, "color"},
        {!options.columns.empty() && (edges_only || is_picture(options.format)), "columns"}}) {
    if (is_unused) notices.push_back(option(name) + " has no effect on this export");
  }
  if (options.color == "frequency" && !has_frequencies(Access::data(selection.data.list)))
    notices.push_back("the list has no frequencies to colour by; " + option("frequencies") + " gives them");
  return notices;
}

}  // namespace

void check_export_options(const ExportOptions& options) {
  if ((options.component ? 1 : 0) + (options.around ? 1 : 0) + (options.to.empty() ? 0 : 1) > 1) {
    throw Failure(option("component") + ", " + option("around") + " and " + option("from") +
                  " exclude each other; give one");
  }
  if (options.around && options.depth < 0) throw Failure(option("depth") + " cannot be negative");
  const std::optional<PictureSize>& size = options.size;
  if (size && (std::min(size->width, size->height) < least_side ||
               std::max(size->width, size->height) > greatest_side)) {
    throw Failure("each side of " + option("size") + " takes " + std::to_string(least_side) + " to " +
                  std::to_string(greatest_side) + " pixels");
  }
}

Notices write_selection(Output& out, const WordGraph& graph, const ExportOptions& options) {
  const GraphFormat format = options.format;
  const bool edges_only = format == GraphFormat::tsv || format == GraphFormat::csv;
  check_export_options(options);
  if (options.plain && format != GraphFormat::dot)
    throw Failure(option("plain") + " writes DOT for you to draw with Graphviz, so it needs " +
                  option("format", "dot"));
  Selection selection(graph, options);
  if ((is_picture(format) || format == GraphFormat::html) && !options.force) refuse_excess(selection, format);
  if (!edges_only) selection.measure_all(options);

  Notices notices = unused_options(selection, options, edges_only);
  if (is_picture(format)) {
    out << draw(selection, options);
    for (const Message& notice : check_fonts(selection)) notices.push_back(notice);
  } else if (format == GraphFormat::html) {
    write_explorer(out, selection, options);
  } else if (edges_only) {
    write_edge_table(out, selection, format);
  } else if (format == GraphFormat::graphml) {
    write_graphml(out, selection);
  } else if (format == GraphFormat::json) {
    write_node_link_json(out, selection);
  } else if (options.plain) {
    write_plain_dot(out, selection);
  } else {
    write_dot(out, selection, options);
  }
  return notices;
}

}  // namespace detail

std::vector<std::string> write_graph(std::ostream& out, const WordGraph& graph,
                                     const ExportOptions& options) {
  detail::Output buffered = detail::output_to(out);
  const detail::Notices notices = detail::write_selection(buffered, graph, options);
  buffered.flush();
  return texts(notices);
}

}  // namespace wordgraph
