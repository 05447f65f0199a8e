#include <wordgraph/analysis.hpp>

#include "table.hpp"

namespace wordgraph::cli {
namespace {

ExitStatus run(Session& session) {
  constexpr std::size_t rows_on_a_screen = 15;
  const std::uint64_t min_size = session.arguments.number("min-size").value_or(1);
  const WordGraph& graph = session.whole_graph();
  const std::vector<Component> found = components(graph, min_size, session.progress("eccentricities"));
  const std::size_t shown =
      session.format() == Format::text ? std::min(found.size(), rows_on_a_screen) : found.size();
  Table table(session, {"component", "length", "size", "edges", "radius", "diameter", "first_word"});
  for (const Component& c : std::span(found).first(shown)) {
    table.add({c.number, c.length, c.size, c.edges, c.radius, c.diameter, graph.word(c.first_word)});
  }
  table.finish();
  if (shown < found.size()) {
    session.out << session.style.dim("and " + grouped(found.size() - shown) + " more; --format tsv lists all")
                << "\n";
  }
  return answered;
}

}  // namespace

Command components_command() {
  return {"components",
          "",
          0,
          0,
          "List the groups of words that ladders join.",
          "Gives a row for each connected component, largest first. Text shows only the largest few.",
          "wordgraph components --length 5 --min-size 10",
          {{"min-size", "N", "Only components of at least N words."}, begin_option(), format_option()},
          run};
}

}  // namespace wordgraph::cli
