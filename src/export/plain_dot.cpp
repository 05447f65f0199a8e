// DOT that leaves every choice to Graphviz and its user.
#include "export/dot_text.hpp"
#include "export/picture/picture.hpp"
#include "export/writers.hpp"

namespace wordgraph::detail {

void write_plain_dot(Output& out, const Selection& selection) {
  const bool has_arrows = selection.kind == Selection::Kind::ladders;
  // Graphviz keeps names that start with % for itself.
  const auto write_name = [&](WordId id) -> Output& {
    return out << (selection.name(id).starts_with('%') ? "\"\\" : "\"") << dot_text(selection.name(id))
               << '"';
  };
  out << (has_arrows ? "digraph" : "graph") << " words {\n";
  for (std::size_t row = 0; row < selection.words.size(); ++row) {
    const WordId id = selection.words[row];
    out << "  ";
    write_name(id) << " [";
    // Graphviz would draw such a name otherwise than it is written.
    if (selection.name(id).find_first_of("%&\\") != std::string_view::npos)
      out << "label=\"" << dot_text(selection.name(id)) << "\", ";
    write_attributes(out, selection, row, "");
    out << "];\n";
  }
  selection.for_each_edge([&](WordId from, WordId to) {
    out << "  ";
    write_name(from) << (has_arrows ? " -> " : " -- ");
    write_name(to);
    if (has_arrows) out << " [change=\"" << dot_text(change_label(selection, from, to)) << "\"]";
    out << ";\n";
  });
  out << "}\n";
}

}  // namespace wordgraph::detail
