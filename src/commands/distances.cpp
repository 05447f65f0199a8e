#include <map>

#include "commands/command.hpp"
#include "commands/results/query_columns.hpp"

namespace wordgraph::detail {
namespace {

class DistancesRequest : public Request {
 public:
  static inline const Columns columns{target_column, steps_column, status_column, ladder_column};

  DistancesRequest() {
    options = {
        Option::text("begin", "BEGIN", begin_).operand().required(),
        Option::words("words", targets_).shown_as("TARGET").operand(),
        targets_option(targets_),
        target_column_option(column_),
        Option::whole("max-steps", max_steps_, "Only the rows with a ladder of at most N steps."),
        Option::whole("nearest", nearest_, "Only the K nearest, nearest first.").shown_as("K").at_least(1),
        ladders_option(ladders_)};
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const WordGraph& graph = front.graph(GraphNeed::for_ladders({begin_}));
    const WordList list = graph.list();
    std::optional<std::vector<std::string>> targets;
    if (targets_.is_given) targets = targets_.read(front, list, {column_});
    if (max_steps_ || nearest_)
      return tabulate_near(front, graph, {std::move(targets), max_steps_, nearest_, ladders_}, sink);
    const Distances distances = distances_from(graph, begin_);
    if (!targets) targets = distances.reachable();
    LadderRows rows(sink, columns, ladders_);
    for (const std::string& target : *targets) {
      const std::optional<int> found = distances.steps_to(target);
      const Status status = found ? Status::ok : distances.status_of(target);
      if (status == Status::not_in_list) front.explain_if_removed(list, target);
      const Ladder ladder = ladders_ ? distances.ladder_to(target) : Ladder{};
      rows.add({target, found, to_string(status), Cell::unless_empty(ladder)});
    }
    sink.finish();
    return {};
  }

 private:
  Outcome tabulate_near(FrontEnd& front, const WordGraph& graph, const NearOptions& limits,
                        Sink& sink) const {
    if (limits.targets) front.announce_unlisted(graph.list(), *limits.targets);
    const std::vector<NearTarget> near = near_targets(graph, begin_, limits);
    LadderRows rows(sink, columns, ladders_);
    for (const NearTarget& row : near) rows.add({row.target, row.steps, to_string(Status::ok), row.ladder});
    sink.finish();
    return {.links = limits.targets ? links_by_word(*limits.targets, near) : std::vector<Outcome::Link>()};
  }

  // Repeats of a target keep their order.
  static std::vector<Outcome::Link> links_by_word(const std::vector<std::string>& targets,
                                                  const std::vector<NearTarget>& near) {
    std::multimap<std::string_view, std::size_t> rows;
    for (std::size_t row = 0; row < near.size(); ++row) rows.emplace(near[row].target, row);
    std::vector<Outcome::Link> links(near.size());
    for (std::size_t asked = 0; asked < targets.size(); ++asked) {
      const auto first = rows.lower_bound(targets[asked]);
      if (first == rows.end() || first->first != targets[asked]) continue;
      links[first->second] = {asked, first->second};
      rows.erase(first);
    }
    return links;
  }

  std::string begin_;
  Source targets_;
  std::string column_;
  std::optional<int> max_steps_;
  std::optional<std::size_t> nearest_;
  bool ladders_ = false;
};

}  // namespace

Command distances_command() {
  return {.name = "distances",
          .summary = "Measure the steps from one word to many.",
          .description =
              "One search gives the steps to each target, in the order given. With no targets, lists every "
              "word in reach, nearest first.",
          .example = "wordgraph distances cold warm heat fire --ladders",
          .make = new_request<DistancesRequest>,
          .columns = DistancesRequest::columns};
}

}  // namespace wordgraph::detail
