#include "analysis/measures.hpp"
#include "list_settings.hpp"
#include "session.hpp"
#include "tables/measure_tables.hpp"

namespace wordgraph::detail::cli {
namespace {

ExitStatus run_words(Session& session) {
  const Arguments& arguments = session.arguments;
  words_table(session, {arguments.operands(), arguments.choices("columns"), measure_options(arguments)},
              session.sink());
  return answered;
}

}  // namespace

Command words_command() {
  return {
      "words",
      "[WORD]...",
      0,
      any_number,
      "Tabulate measures for each word.",
      "Gives a row for each WORD, or for every word, alphabetically. Only the columns that are asked for are "
      "computed, and only on the components of those words.",
      "wordgraph words cold warm --columns word,degree,closeness,betweenness",
      with_measure_options({{"columns", "LIST", "The columns, joined by commas; the first six by default.",
                             names_in(measures())},
                            begin_option()}),
      run_words};
}

}  // namespace wordgraph::detail::cli
