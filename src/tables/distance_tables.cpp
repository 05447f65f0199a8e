#include "tables/distance_tables.hpp"

#include <wordgraph/ladders.hpp>

#include "support/phrases.hpp"

namespace wordgraph::detail {
namespace {

// Rows that end with steps and a status, and with a ladder if that is asked for.
class StepRows {
 public:
  StepRows(Sink& sink, Columns columns, bool ladders) : sink_(sink) {
    using enum CellType;
    columns.insert(columns.end(), {{"steps", integer}, {"status", text}});
    if (ladders) columns.push_back({"ladder", words});
    width_ = columns.size();
    sink.start_table(std::move(columns));
  }

  void add(std::initializer_list<Cell> with_ladder) { sink_.add(std::span(with_ladder.begin(), width_)); }

 private:
  Sink& sink_;
  std::size_t width_;
};

Cell ladder_cell(const Ladder& ladder) {
  return ladder.empty() ? Cell() : Cell(ladder);
}

// Where no row has a status, a mistyped word would pass for one that is far away.
void announce_unlisted(FrontEnd& front, const WordList& list, const std::vector<std::string>& targets) {
  std::vector<std::string_view> unlisted;
  for (const std::string& target : targets) {
    if (list.contains(target)) continue;
    front.explain_if_removed(list, target);
    unlisted.emplace_back(target);
  }
  if (unlisted.empty()) return;
  front.notice("no ladder ends at " + counted(unlisted.size(), "target") + " that the list lacks" +
               (unlisted.size() == 1 ? ": " : ", such as ") + in_quotes(unlisted[0]));
}

std::vector<std::string> every_target(const WordList& list, std::size_t rows) {
  constexpr std::size_t most_cells = 100'000'000;
  if (rows * list.size() > most_cells) {
    throw Failure("a matrix of " + with_commas(rows) + " by all " + counted(list.size(), "word") +
                  " is seldom meant; name the targets, or give a list of any size as " + option("targets"));
  }
  std::vector<std::string> all(list.size());
  for (std::size_t index = 0; index < all.size(); ++index) all[index] = list[index];
  return all;
}

}  // namespace

Outcome distances_table(FrontEnd& front, const DistancesRequest& request, Sink& sink) {
  using enum CellType;
  const WordGraph& graph = front.graph({request.begin, {request.begin}});
  const WordList list = graph.list();
  std::optional<std::vector<std::string>> targets;
  if (request.targets.is_given()) targets = request.targets.read(front, list);
  if (request.max_steps || request.nearest) {
    if (targets) announce_unlisted(front, list, *targets);
    const std::vector<NearTarget> near =
        near_targets(graph, request.begin, {targets, request.max_steps, request.nearest, request.ladders});
    StepRows rows(sink, {{"target", text}}, request.ladders);
    for (const NearTarget& row : near) rows.add({row.target, row.steps, to_string(Status::ok), row.ladder});
    sink.finish();
    return {};
  }
  const Distances distances = distances_from(graph, request.begin);
  if (!targets) targets = distances.reachable();
  StepRows rows(sink, {{"target", text}}, request.ladders);
  for (const std::string& target : *targets) {
    const std::optional<int> steps = distances.steps_to(target);
    const Status status = steps ? Status::ok : distances.status_of(target);
    if (status == Status::not_in_list) front.explain_if_removed(list, target);
    const Ladder ladder = request.ladders ? distances.ladder_to(target) : Ladder{};
    rows.add({target, steps, to_string(status), ladder_cell(ladder)});
  }
  sink.finish();
  return {};
}

Outcome pairs_table(FrontEnd& front, const PairsRequest& request, Sink& sink) {
  using enum CellType;
  const WordGraph& graph = front.graph();
  const WordList list = graph.list();
  StepRows rows(sink, {{"begin", text}, {"target", text}}, request.ladders);
  std::size_t done = 0;
  request.pairs.read_pairs(front, list, [&](std::span<const WordPair> pairs) {
    const std::string label = "rows " + with_commas(done + 1) + " to " + with_commas(done + pairs.size());
    done += pairs.size();
    const WordPair* pair = pairs.data();
    const auto add = [&](const PairDistance& answer, const Ladder& ladder) {
      if (answer.status == Status::not_in_list) front.explain_if_removed(list, pair->target);
      rows.add({pair->begin, pair->target, answer.steps, to_string(answer.status), ladder_cell(ladder)});
      ++pair;
    };
    if (request.ladders) return for_each_pair_ladder(graph, pairs, add, front.progress(label));
    const std::vector<PairDistance> answers = pair_distances(graph, pairs, front.progress(label));
    for (const PairDistance& answer : answers) add(answer, {});
  });
  sink.finish();
  return {};
}

Outcome matrix_table(FrontEnd& front, const MatrixRequest& request, Sink& sink) {
  using enum CellType;
  const WordGraph& graph = front.graph();
  const WordList list = graph.list();
  const bool is_square = !request.begins.is_given();
  const std::vector<std::string> own_begins = request.begins.read(front, list);
  const std::vector<std::string> targets =
      request.targets.is_given() ? request.targets.read(front, list)
                                 : every_target(list, is_square ? list.size() : own_begins.size());
  const std::vector<std::string>& begins = is_square ? targets : own_begins;
  announce_unlisted(front, list, targets);
  sink.start({.form = Shape::Form::matrix,
              .facts = {{"begins", words}, {"targets", words}},
              .columns = {{"steps", steps}},
              .rows_key = "steps",
              .expected_rows = begins.size()},
             {begins, targets});
  for_each_matrix_row(
      graph, begins, targets, [&](MatrixRow row) { sink.add({row}); }, front.progress("matrix"));
  sink.finish();
  return {};
}

}  // namespace wordgraph::detail
