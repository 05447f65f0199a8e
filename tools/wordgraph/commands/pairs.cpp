#include "session.hpp"
#include "tables/distance_tables.hpp"

namespace wordgraph::detail::cli {
namespace {

ExitStatus run_pairs(Session& session) {
  pairs_table(session, {session.arguments.operands()[0], session.arguments.has("ladders")}, session.sink());
  return answered;
}

}  // namespace

Command pairs_command() {
  return {"pairs",
          "FILE",
          1,
          1,
          "Measure the steps for each pair of words in a file.",
          "FILE has a begin word and a target on each line, with or without a header; - is standard input. "
          "Gives a row for each, in order. Files of any length run in bounded memory.",
          "printf 'cold warm\\nhead tail\\n' | wordgraph pairs -",
          {{"ladders", "", "Add a shortest ladder to each row."}, format_option()},
          run_pairs};
}

}  // namespace wordgraph::detail::cli
