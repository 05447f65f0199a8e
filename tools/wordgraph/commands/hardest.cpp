#include <wordgraph/analysis.hpp>

#include "table.hpp"

namespace wordgraph::cli {
namespace {

ExitStatus run(Session& session) {
  const std::uint64_t limit = session.arguments.number("limit").value_or(100);
  const WordGraph& graph = session.whole_graph();
  const std::vector<HardestPairs> groups = hardest_pairs(graph, limit, session.progress("eccentricities"));
  Table table(session, {"length", "begin", "target", "steps"});
  bool cut_short = false;
  for (const HardestPairs& group : groups) {
    for (const auto& [begin, target] : group.pairs)
      table.add({group.length, graph.word(begin), graph.word(target), group.steps});
    cut_short = cut_short || group.cut_short;
  }
  table.finish();
  if (cut_short)
    session.notice("listed only the first " + amount(limit, "pair") + " of a length; --limit 0 lists all");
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
          run};
}

}  // namespace wordgraph::cli
