#include "analysis/measures.hpp"
#include "session.hpp"
#include "tables/connectivity_tables.hpp"

namespace wordgraph::detail::cli {
namespace {

ExitStatus run_words(Session& session) {
  WordsRequest request{.words = session.arguments.operands()};
  if (session.arguments.has("columns")) request.columns = session.arguments.choices("columns");
  words_table(session, request, session.sink());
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
      {{"columns", "LIST", "The columns, joined by commas; the first six by default.", names_in(measures())},
       begin_option(),
       format_option()},
      run_words};
}

}  // namespace wordgraph::detail::cli
