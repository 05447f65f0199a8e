#include <array>

#include <wordgraph/ladders.hpp>

#include "table.hpp"

namespace wordgraph::cli {
namespace {

ExitStatus run(Session& session) {
  const Arguments& arguments = session.arguments;
  const std::string& begin = arguments.operands()[0];
  const WordGraph& graph = session.graph_for({begin}, begin);
  const Distances distances = distances_from(graph, begin);

  std::vector<std::string> targets;
  for (const std::string& word : std::span(arguments.operands()).subspan(1))
    targets.push_back(graph.list().normalize(word));
  for (const std::string& file : arguments.all("targets")) {
    const Targets more = read_targets(graph.list(), file);
    session.notices(more.notices);
    targets.insert(targets.end(), more.words.begin(), more.words.end());
  }
  if (targets.empty() && !arguments.has("targets")) targets = distances.reachable();

  const bool with_ladders = arguments.has("ladders");
  Names columns{"target", "steps", "status"};
  if (with_ladders) columns.emplace_back("ladder");
  Table table(session, columns);
  for (const std::string& target : targets) {
    const std::optional<int> steps = distances.steps_to(target);
    const Status status = steps ? Status::ok : distances.status_of(target);
    if (status == Status::not_in_list) session.explain_if_removed(target);
    const Ladder ladder = with_ladders ? distances.ladder_to(target) : Ladder{};
    const std::array<Cell, 4> row{target, steps, to_string(status), steps ? Cell(ladder) : Cell()};
    table.add(std::span(row).first(columns.size()));
  }
  table.finish();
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
          {{"targets", "FILE", "More targets, in any layout of a word list.", {}, true},
           {"ladders", "", "Add a shortest ladder to each row."},
           format_option()},
          run};
}

}  // namespace wordgraph::cli
