#include "analysis/measures.hpp"
#include "list_settings.hpp"
#include "session.hpp"
#include "tables/measure_tables.hpp"

namespace wordgraph::detail::cli {
namespace {

ExitStatus run_norms(Session& session) {
  const Arguments& arguments = session.arguments;
  norms_table(session, {target_list(arguments), arguments.choices("columns"), measure_options(arguments)},
              session.sink());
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
              {targets_option(),
               target_column_option(),
               {"columns", "LIST", "The columns, joined by commas; by default those of the neighbourhood.",
                names_in(measures())}}),
          run_norms};
}

}  // namespace wordgraph::detail::cli
