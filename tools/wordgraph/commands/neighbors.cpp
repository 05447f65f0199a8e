#include "table.hpp"

namespace wordgraph::cli {
namespace {

ExitStatus run(Session& session) {
  const std::vector<std::string>& words = session.arguments.operands();
  const WordGraph& graph = session.graph_for(words, std::nullopt);
  Table table(session, {"word", "neighbor"});
  for (const std::string& typed : words) {
    const std::string word = graph.list().normalize(typed);
    const std::vector<std::string> found = neighbors(graph, word);
    session.explain_if_removed(word);
    if (found.empty() && session.format() == Format::text) session.notice("'" + word + "' has no neighbour");
    for (const std::string& neighbor : found) table.add({word, neighbor});
  }
  table.finish();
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
          run};
}

}  // namespace wordgraph::cli
