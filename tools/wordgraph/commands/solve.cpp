#include "session.hpp"
#include "tables/choices.hpp"
#include "tables/data_sinks.hpp"
#include "tables/ladder_tables.hpp"

namespace wordgraph::detail::cli {
namespace {

ExitStatus run_solve(Session& session) {
  const std::vector<std::string>& files = session.arguments.operands();
  const SolveRequest request{.file = files.empty() ? "-" : files[0],
                             .encoding = session.arguments.text("encoding").value_or(""),
                             .rules = session.arguments.choice("rules", rules_names)};
  const std::unique_ptr<Sink> plain = tsv_sink(session.out);
  try {
    solve_table(session, request, session.sink(*plain));
  } catch (const Failure&) {
    session.out.flush();  // The answers before a faulty case still count.
    throw;
  }
  return answered;
}

}  // namespace

Command solve_command() {
  return {
      "solve",
      "[FILE]",
      0,
      1,
      "Answer the classic coding problem, case by case.",
      R"(Reads FILE or standard input: JSON objects with "begin", "target" and "words", or two quoted words and an array in any text. )"
      "Prints one integer for each case, in every format: the steps, or 0 when there is no ladder. Words are "
      "never lower-cased or skipped.",
      R"(echo '"hit" "cog" ["hot","dot","dog","cog"]' | wordgraph solve)",
      {{"rules", "NAME",
        "How to count: steps by default; words for LeetCode 127; steps or -1 for LeetCode 433.",
        names_in(rules_names)},
       encoding_option(),
       format_option()},
      run_solve,
      false};
}

}  // namespace wordgraph::detail::cli
