#include "session.hpp"
#include "tables/connectivity_tables.hpp"

namespace wordgraph::detail::cli {
namespace {

ExitStatus run_hardest(Session& session) {
  HardestRequest request;
  request.limit = session.arguments.number("limit").value_or(request.limit);
  hardest_table(session, request, session.sink());
  return answered;
}

}  // namespace

Command hardest_command() {
  return {"hardest",
          "",
          0,
          0,
          "List the pairs of words that are farthest apart.",
          "For each word length, gives every pair whose shortest ladder is the longest of all.",
          "wordgraph hardest --length 4-5",
          {{"limit", "N", "At most N pairs for a length; 100 by default, 0 for no limit."},
           begin_option(),
           format_option()},
          run_hardest};
}

}  // namespace wordgraph::detail::cli
