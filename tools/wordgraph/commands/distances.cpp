#include "list_settings.hpp"
#include "session.hpp"
#include "tables/distance_tables.hpp"

namespace wordgraph::detail::cli {
namespace {

ExitStatus run_distances(Session& session) {
  const Arguments& arguments = session.arguments;
  const DistancesRequest request{.begin = arguments.operands()[0],
                                 .targets = target_list(arguments, 1),
                                 .ladders = arguments.has("ladders"),
                                 .max_steps = arguments.small_number("max-steps"),
                                 .nearest = arguments.number("nearest", 1)};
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
          {targets_option(),
           target_column_option(),
           {"max-steps", "N", "Only the rows with a ladder of at most N steps."},
           {"nearest", "K", "Only the K nearest, nearest first."},
           {"ladders", "", "Add a shortest ladder to each row."},
           format_option()},
          run_distances};
}

}  // namespace wordgraph::detail::cli
