// GraphML, node-link JSON and edge tables.
#include "export/writers.hpp"
#include "support/escapes.hpp"
#include "support/json_writer.hpp"

namespace wordgraph::detail {

namespace {

std::string_view graphml_type(CellType type) {
  if (type == CellType::integer) return "int";
  return type == CellType::real ? "double" : type == CellType::boolean ? "boolean" : "string";
}

}  // namespace

void write_graphml(Output& out, const Selection& selection) {
  const auto word = [&](WordId id) { return Escaped{selection.name(id), xml_escape}; };
  out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml "
         "xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
      << "<key id=\"label\" for=\"node\" attr.name=\"label\" attr.type=\"string\"/>\n"
      << "<key id=\"name\" for=\"node\" attr.name=\"name\" attr.type=\"string\"/>\n";
  for (const Attribute& attribute : selection.attributes) {
    out << "<key id=\"" << attribute.name << R"(" for="node" attr.name=")" << attribute.name
        << "\" attr.type=\"" << graphml_type(attribute.type) << "\"/>\n";
  }
  out << "<graph edgedefault=\"undirected\">\n";
  for (std::size_t row = 0; row < selection.words.size(); ++row) {
    const Escaped text = word(selection.words[row]);
    out << "<node id=\"" << text << R"("><data key="label">)" << text << R"(</data><data key="name">)" << text
        << "</data>";
    for (const Attribute& attribute : selection.attributes) {
      const Cell value = attribute.values(row);
      if (value.is_missing()) continue;
      out << "<data key=\"" << attribute.name << "\">";
      write_flat(out, value, xml_escape);
      out << "</data>";
    }
    out << "</node>\n";
  }
  selection.for_each_edge([&](WordId from, WordId to) {
    out << "<edge source=\"" << word(from) << "\" target=\"" << word(to) << "\"/>\n";
  });
  out << "</graph>\n</graphml>\n";
}

void write_node_link_json(Output& out, const Selection& selection) {
  JsonWriter json(out);
  json.begin_object().key("directed").value(false).key("multigraph").value(false).key("nodes").begin_array();
  for (std::size_t row = 0; row < selection.words.size(); ++row) {
    json.new_line().begin_object().key("id").value(selection.name(selection.words[row]));
    for (const Attribute& attribute : selection.attributes)
      json.key(attribute.name).value(attribute.values(row));
    json.end_object();
  }
  json.new_line().end_array().key("links").begin_array();
  selection.for_each_edge([&](WordId from, WordId to) {
    json.new_line()
        .begin_object()
        .key("source")
        .value(selection.name(from))
        .key("target")
        .value(selection.name(to))
        .end_object();
  });
  json.new_line().end_array().end_object();
  out << '\n';
}

void write_edge_table(Output& out, const Selection& selection, GraphFormat format) {
  out << (format == GraphFormat::tsv ? "source\ttarget\n" : "source,target\n");
  selection.for_each_edge([&](WordId from, WordId to) {
    if (format == GraphFormat::tsv) {
      out << selection.name(from) << '\t' << selection.name(to) << '\n';
      return;
    }
    write_csv_cell(out, selection.name(from));
    out << ',';
    write_csv_cell(out, selection.name(to));
    out << '\n';
  });
}

}  // namespace wordgraph::detail
