#include <wordgraph/ladders.hpp>

#include "table.hpp"

namespace wordgraph::cli {
namespace {

ExitStatus run(Session& session) {
  const WordGraph& graph = session.whole_graph();
  Table table(session, {"begin", "target", "steps", "status"});
  std::size_t done = 0;
  session.notices(
      read_pairs(graph.list(), session.arguments.operands()[0], [&](std::span<const WordPair> pairs) {
        const std::vector<PairDistance> answers = pair_distances(
            graph, pairs,
            session.progress("rows " + grouped(done + 1) + " to " + grouped(done + pairs.size())));
        done += pairs.size();
        for (std::size_t row = 0; row < pairs.size(); ++row) {
          if (answers[row].status == Status::not_in_list) session.explain_if_removed(pairs[row].target);
          table.add(
              {pairs[row].begin, pairs[row].target, answers[row].steps, to_string(answers[row].status)});
        }
      }));
  table.finish();
  return answered;
}

}  // namespace

Command pairs_command() {
  return {"pairs",
          "FILE",
          1,
          1,
          "Measure the steps for each pair of words in a file.",
          "FILE has a begin word and a target on each line, with or without a header; - is standard input. "
          "Gives a row for each, in order. Files of any length run in bounded memory.",
          "printf 'cold warm\\nhead tail\\n' | wordgraph pairs -",
          {format_option()},
          run};
}

}  // namespace wordgraph::cli
