#include <wordgraph/error.hpp>
#include <wordgraph/ladders.hpp>

#include "ladder_text.hpp"
#include "table.hpp"

namespace wordgraph::cli {
namespace {

ExitStatus run(Session& session) {
  const std::optional<std::string> file = session.arguments.text("extra");
  if (!file) throw Error("connect needs --extra FILE, the list that words may be taken from");
  const std::vector<std::string>& ends = session.arguments.operands();
  const WordGraph& graph = session.graph_for({ends[0]}, ends[0]);
  const WordList extra = read_words_like(graph.list(), *file);
  session.notices(extra.notices());
  const Connection found = connect(graph, ends[0], ends[1], extra);

  if (session.format() != Format::text) {
    write_record(session, {"status", "steps", "added", "ladder"},
                 {to_string(found.status), found.steps, found.added, found.ladder});
    if (!found.steps) session.notice("no ladder, even with the extra words: " + found.why_none);
    return found.steps ? answered : none_found;
  }
  session.out << session.style.bold(graph.list().normalize(ends[0]) + " → " + graph.list().normalize(ends[1]))
              << ": ";
  if (!found.steps) {
    session.out << "no ladder, even with the extra words\n  " << found.why_none << "\n";
    return none_found;
  }
  session.out << amount(static_cast<std::uint64_t>(*found.steps), "step") << ", "
              << (found.added.empty() ? "no word" : amount(found.added.size(), "word")) << " added\n";
  write_ladder(session, graph, found.ladder, found.added);
  return answered;
}

}  // namespace

Command connect_command() {
  return {"connect",
          "BEGIN TARGET",
          2,
          2,
          "Find the fewest words to admit so that a ladder exists.",
          "Takes as few words as possible from a second list, and gives the shortest ladder with that many. "
          "Exits with 1 if even all of them do not help.",
          "wordgraph connect cold warm --top 1000 --extra /usr/share/dict/words",
          {{"extra", "FILE", "The list that words may be taken from. Required."}, format_option()},
          run};
}

}  // namespace wordgraph::cli
