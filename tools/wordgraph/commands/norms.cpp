#include "analysis/measures.hpp"
#include "list_settings.hpp"
#include "session.hpp"
#include "tables/measure_tables.hpp"

namespace wordgraph::detail::cli {
namespace {

ExitStatus run_norms(Session& session) {
  const Arguments& arguments = session.arguments;
  const std::vector<std::string> files = arguments.all("targets");
  const NormsRequest request{{arguments.operands(), arguments.choices("columns"), measure_options(arguments)},
                             {files.begin(), files.end()},
                             arguments.text("target-column").value_or("")};
  norms_table(session, request, session.sink());
  return answered;
}

}  // namespace

Command norms_command() {
  return {"norms",
          "[WORD]...",
          0,
          any_number,
          "Measure stimuli, pseudowords too, in their order.",
          "Gives a row for each WORD and each target, in that order and with repeats, or else for every "
          "word. One that is not listed is measured by itself against the list.",
          "wordgraph norms cold blick --columns word,listed,n,old20",
          with_measure_options(
              {{"targets", "FILE", "More stimuli, in any layout of a word list.", {}, true},
               {"target-column", "NAME|N", "The column of that file which holds them."},
               {"columns", "LIST", "The columns, joined by commas; by default those of the neighbourhood.",
                names_in(measures())}}),
          run_norms};
}

}  // namespace wordgraph::detail::cli
