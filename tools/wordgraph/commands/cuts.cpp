#include "session.hpp"
#include "tables/connectivity_tables.hpp"

namespace wordgraph::detail::cli {
namespace {

ExitStatus run_cuts(Session& session) {
  cuts_table(session, {.bridges = session.arguments.has("bridges")}, session.sink());
  return answered;
}

}  // namespace

Command cuts_command() {
  return {
      "cuts",
      "",
      0,
      0,
      "List the words or steps that hold a component together.",
      "Gives the words whose removal splits a component, and how many other words are then cut off from its "
      "largest piece, greatest first.",
      "wordgraph cuts --length 4",
      {{"bridges", "", "List such edges instead, with the size of the smaller side."},
       begin_option(),
       format_option()},
      run_cuts};
}

}  // namespace wordgraph::detail::cli
