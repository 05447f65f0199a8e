// GraphML, node-link JSON and edge tables. Words hold no control characters, so none is escaped.
#include "export/writers.hpp"

namespace wordgraph::detail {
namespace {

Escaped json_text(std::string_view text) {
  return {text, [](char c) -> std::string_view { return c == '"' ? "\\\"" : c == '\\' ? "\\\\" : ""; }};
}

void write_csv_cell(Sink& out, std::string_view word) {
  const std::string_view quote = word.find_first_of(",\"") == std::string_view::npos ? "" : "\"";
  // A spreadsheet would run these as formulas.
  const bool formula = std::string_view("=+-@").find(word.front()) != std::string_view::npos;
  out << quote << (formula ? "'" : "")
      << Escaped{word, [](char c) -> std::string_view { return c == '"' ? "\"\"" : ""; }} << quote;
}

}  // namespace

void write_graphml(Sink& out, const Selection& selection) {
  const WordPool& words = selection.data.words();
  out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml "
         "xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
      << "<key id=\"label\" for=\"node\" attr.name=\"label\" attr.type=\"string\"/>\n";
  for (const std::string_view name : {"degree", "component", "eccentricity", "distance"}) {
    if (name == "distance" && !selection.origin) continue;
    out << "<key id=\"" << name << R"(" for="node" attr.name=")" << name << "\" attr.type=\"int\"/>\n";
  }
  out << "<graph edgedefault=\"undirected\">\n";
  for (const WordId id : selection.words) {
    out << "<node id=\"" << xml_text(words[id]) << R"("><data key="label">)" << xml_text(words[id])
        << "</data>";
    selection.for_each_attribute(id, [&](std::string_view name, std::size_t value) {
      out << "<data key=\"" << name << "\">" << value << "</data>";
    });
    out << "</node>\n";
  }
  selection.for_each_edge([&](WordId from, WordId to) {
    out << "<edge source=\"" << xml_text(words[from]) << "\" target=\"" << xml_text(words[to]) << "\"/>\n";
  });
  out << "</graph>\n</graphml>\n";
}

void write_node_link_json(Sink& out, const Selection& selection) {
  const WordPool& words = selection.data.words();
  out << R"({"directed":false,"multigraph":false,"nodes":[)";
  std::string_view before = "\n";
  for (const WordId id : selection.words) {
    out << std::exchange(before, ",\n") << R"({"id":")" << json_text(words[id]) << "\"";
    selection.for_each_attribute(
        id, [&](std::string_view name, std::size_t value) { out << ",\"" << name << "\":" << value; });
    out << (selection.origin && !selection.distance(id) ? ",\"distance\":null}" : "}");
  }
  out << "\n],\"links\":[";
  before = "\n";
  selection.for_each_edge([&](WordId from, WordId to) {
    out << std::exchange(before, ",\n") << R"({"source":")" << json_text(words[from]) << R"(","target":")"
        << json_text(words[to]) << "\"}";
  });
  out << "\n]}\n";
}

void write_edge_table(Sink& out, const Selection& selection, GraphFormat format) {
  const WordPool& words = selection.data.words();
  out << (format == GraphFormat::tsv ? "source\ttarget\n" : "source,target\n");
  selection.for_each_edge([&](WordId from, WordId to) {
    if (format == GraphFormat::tsv) {
      out << words[from] << "\t" << words[to] << "\n";
      return;
    }
    write_csv_cell(out, words[from]);
    out << ",";
    write_csv_cell(out, words[to]);
    out << "\n";
  });
}

}  // namespace wordgraph::detail
