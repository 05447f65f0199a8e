#include <algorithm>
#include <array>

#include <wordgraph/analysis.hpp>

#include "table.hpp"

namespace wordgraph::cli {
namespace {

ExitStatus run(Session& session) {
  const WordGraph& graph = session.whole_graph();
  const std::vector<std::uint64_t> pairs = distance_histogram(graph, session.progress("distances"));
  const std::uint64_t most = *std::max_element(pairs.begin(), pairs.end());
  Names columns{"steps", "pairs"};
  if (session.format() == Format::text) columns.emplace_back();
  Table table(session, columns);
  for (std::size_t steps = 1; steps < pairs.size(); ++steps) {
    const std::string drawn = bar(pairs[steps], most, 50);
    const std::array<Cell, 3> row{steps, pairs[steps], drawn};
    table.add(std::span(row).first(columns.size()));
  }
  table.finish();
  return answered;
}

}  // namespace

Command histogram_command() {
  return {"histogram",
          "",
          0,
          0,
          "Count the pairs of words at each distance.",
          "Gives the exact number of unordered pairs whose shortest ladder has 1, 2, 3... steps.",
          "wordgraph histogram --length 4",
          {begin_option(), format_option()},
          run};
}

}  // namespace wordgraph::cli
