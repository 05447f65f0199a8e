#include <wordgraph/ladders.hpp>

#include "session.hpp"

namespace wordgraph::cli {
namespace {

ExitStatus run(Session& session) {
  const std::vector<std::string>& files = session.arguments.operands();
  const Problems problems =
      read_problems(files.empty() ? "-" : files[0], session.arguments.text("encoding").value_or(""));
  session.notices(problems.notices);
  for (const Problem& problem : problems.cases) {
    session.out << std::to_string(solution(problem.begin, problem.target, problem.words)) << "\n";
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
      R"(Reads FILE or standard input: JSON objects with "begin", "target" and "words", or a case on each line. )"
      "Prints one integer for each case, in every format: the steps, or 0 when there is no ladder. Words are "
      "never lower-cased or skipped.",
      R"(echo '"hit" "cog" ["hot","dot","dog","cog"]' | wordgraph solve)",
      {encoding_option(), format_option()},
      run,
      false};
}

}  // namespace wordgraph::cli
