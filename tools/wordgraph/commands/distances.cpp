#include "session.hpp"
#include "tables/ladder_tables.hpp"

namespace wordgraph::detail::cli {
namespace {

ExitStatus run_distances(Session& session) {
  const std::vector<std::string>& words = session.arguments.operands();
  const std::vector<std::string> files = session.arguments.all("targets");
  const DistancesRequest request{.begin = words[0],
                                 .targets = {words.begin() + 1, words.end()},
                                 .target_files = {files.begin(), files.end()},
                                 .target_column = session.arguments.text("target-column").value_or(""),
                                 .ladders = session.arguments.has("ladders")};
  distances_table(session, request, session.sink());
  return answered;
}

}  // namespace

Command distances_command() {
  return {"distances",
          "BEGIN [TARGET]...",
          1,
          any_number,
          "Measure the steps from one word to many.",
          "One search gives the steps to each target, in the order given. With no targets, lists every word "
          "in reach, nearest first.",
          "wordgraph distances cold warm heat fire --ladders",
          {{"targets", "FILE", "More targets, in any layout of a word list.", {}, true},
           {"target-column", "NAME|N", "The column of that file which holds them."},
           {"ladders", "", "Add a shortest ladder to each row."},
           format_option()},
          run_distances};
}

}  // namespace wordgraph::detail::cli
