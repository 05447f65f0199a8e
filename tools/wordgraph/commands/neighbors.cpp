#include "session.hpp"
#include "tables/ladder_tables.hpp"

namespace wordgraph::detail::cli {
namespace {

ExitStatus run_neighbors(Session& session) {
  const std::vector<std::string>& words = session.arguments.operands();
  neighbors_table(session, {words}, session.sink());
  if (session.format() != Format::text) return answered;
  const WordGraph& graph = session.built_graph();
  for (const std::string& word : words) {
    if (neighbors(graph, word).empty())
      session.notice(in_quotes(graph.list().normalize(word)) + " has no neighbour");
  }
  return answered;
}

}  // namespace

Command neighbors_command() {
  return {"neighbors",
          "WORD...",
          1,
          any_number,
          "List the words one move away.",
          "Gives a row for each listed word that is one move from a WORD. A WORD need not be in the list.",
          "wordgraph neighbors cold",
          {format_option()},
          run_neighbors};
}

}  // namespace wordgraph::detail::cli
