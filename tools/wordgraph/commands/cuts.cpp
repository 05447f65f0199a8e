#include <wordgraph/analysis.hpp>

#include "table.hpp"

namespace wordgraph::cli {
namespace {

ExitStatus run(Session& session) {
  const WordGraph& graph = session.whole_graph();
  if (session.arguments.has("bridges")) {
    Table table(session, {"word", "other", "cut_off"});
    for (const Bridge& bridge : bridges(graph))
      table.add({graph.word(bridge.word), graph.word(bridge.other), bridge.cut_off});
    table.finish();
  } else {
    Table table(session, {"word", "cut_off"});
    for (const CutWord& cut : cut_words(graph)) table.add({graph.word(cut.word), cut.cut_off});
    table.finish();
  }
  return answered;
}

}  // namespace

Command cuts_command() {
  return {
      "cuts",
      "",
      0,
      0,
      "List the words or steps that hold a component together.",
      "Gives the words whose removal splits a component, and how many other words are then cut off from its "
      "largest piece, greatest first.",
      "wordgraph cuts --length 4",
      {{"bridges", "", "List such edges instead, with the size of the smaller side."},
       begin_option(),
       format_option()},
      run};
}

}  // namespace wordgraph::cli
