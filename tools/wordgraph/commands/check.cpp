#include <wordgraph/ladders.hpp>

#include "ladder_text.hpp"
#include "table.hpp"

namespace wordgraph::cli {
namespace {

void write_text(Session& session, const WordGraph& graph, const Ladder& ladder, const Verdict& verdict) {
  const std::string best =
      verdict.shortest ? amount(static_cast<std::uint64_t>(*verdict.shortest), "step") : "";
  if (!verdict.valid) {
    session.out << session.style.bold("not valid") << ": " << verdict.problem << "\n"
                << (verdict.shortest ? "the shortest ladder between its ends has " + best
                                     : "no ladder joins its ends")
                << "\n";
    return;
  }
  const int over = verdict.steps - verdict.shortest.value_or(0);
  session.out << session.style.bold("valid") << ": "
              << amount(static_cast<std::uint64_t>(verdict.steps), "step")
              << (over == 0 ? ", and no ladder is shorter"
                            : ", " + std::to_string(over) + " more than the shortest, of " + best)
              << "\n";
  write_ladder(session, graph, ladder);
}

ExitStatus run(Session& session) {
  Ladder ladder = session.arguments.operands();
  const WordGraph& graph = session.graph_for(ladder, ladder[0]);
  for (std::string& word : ladder) word = graph.list().normalize(word);
  const Verdict verdict = check_ladder(graph, ladder);
  if (session.format() == Format::text) {
    write_text(session, graph, ladder, verdict);
  } else {
    write_record(
        session, {"valid", "steps", "shortest", "problem"},
        {verdict.valid, verdict.steps, verdict.shortest, verdict.valid ? Cell() : Cell(verdict.problem)});
  }
  return verdict.valid ? answered : none_found;
}

}  // namespace

Command check_command() {
  return {
      "check",
      "WORD...",
      1,
      any_number,
      "Tell whether a ladder is legal, and how short it could be.",
      "Each step must be one move, and each word after the first must be in the list. Names the first faulty "
      "step, and then exits with 1.",
      "wordgraph check cold cord word ward warm",
      {format_option()},
      run};
}

}  // namespace wordgraph::cli
