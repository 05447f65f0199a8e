#include "tables/ladder_tables.hpp"

#include <array>
#include <utility>

#include "formats/questions/problems_file.hpp"
#include "ladders/explained.hpp"
#include "support/phrases.hpp"
#include "words/questions.hpp"

namespace wordgraph::detail {

using enum CellType;

Outcome ladder_table(FrontEnd& front, const LadderRequest& request, Sink& sink) {
  if (request.all && request.prefer_common) {
    throw Failure(option("prefer-common") + " picks one ladder and " + option("all") +
                  " lists them all; give one of the two");
  }
  if (request.limit && !request.all)
    front.notice(option("limit") + " has no effect without " + option("all"));
  const WordGraph& graph = front.graph({request.begin, {request.begin}});
  if (request.prefer_common) front.need_commonness(graph.list(), "prefer-common");
  const ShortestLadders ladders = shortest_ladders(graph, request.begin, request.target);
  const std::string count = ladders.count();

  sink.start(
      {.form = Shape::Form::record_with_list,
       .facts =
           {{"begin", text}, {"target", text}, {"status", text}, {"steps", integer}, {"count", big_integer}},
       .columns = {{"ladder", words}},
       .rows_key = "ladders"},
      {graph.list().normalize(request.begin), graph.list().normalize(request.target),
       to_string(ladders.status()), ladders.steps(), count});
  const std::uint64_t limit = request.limit.value_or(1000);
  bool cut_short = false;
  if (request.all) {
    std::uint64_t listed = 0;
    ladders.for_each([&](const Ladder& ladder) {
      cut_short = limit != 0 && listed++ == limit;
      if (!cut_short) sink.add({ladder});
      return !cut_short;
    });
  } else if (ladders.steps()) {
    sink.add({request.prefer_common ? ladders.commonest() : ladders.first()});
  }
  sink.finish();
  if (cut_short) {
    front.notice("listed the first " + with_commas(limit) + " of " + with_commas(count) + " ladders; " +
                 option("limit", "0") + " lists all");
  }
  return {ladders.steps().has_value(), why_none(ladders)};
}

void distances_table(FrontEnd& front, const DistancesRequest& request, Sink& sink) {
  const WordGraph& graph = front.graph({request.begin, {request.begin}});
  const WordList list = graph.list();
  const Distances distances = distances_from(graph, request.begin);

  std::vector<std::string> targets;
  for (const std::string& word : request.targets) targets.push_back(list.normalize(word));
  for (const std::filesystem::path& file : request.target_files) {
    Notices notices;
    for (std::string& word : targets_in(list, file, notices, request.target_column))
      targets.push_back(std::move(word));
    front.notices(notices);
  }
  if (targets.empty() && request.target_files.empty()) targets = distances.reachable();

  Columns columns{{"target", text}, {"steps", integer}, {"status", text}};
  if (request.ladders) columns.push_back({"ladder", words});
  sink.start_table(columns);
  for (const std::string& target : targets) {
    const std::optional<int> steps = distances.steps_to(target);
    const Status status = steps ? Status::ok : distances.status_of(target);
    if (status == Status::not_in_list) front.explain_if_removed(list, target);
    const Ladder ladder = request.ladders ? distances.ladder_to(target) : Ladder{};
    const std::array<Cell, 4> row{target, steps, to_string(status), steps ? Cell(ladder) : Cell()};
    sink.add(std::span(row).first(columns.size()));
  }
  sink.finish();
}

void pairs_table(FrontEnd& front, const PairsRequest& request, Sink& sink) {
  const WordGraph& graph = front.graph();
  const WordList list = graph.list();
  sink.start_table({{"begin", text}, {"target", text}, {"steps", integer}, {"status", text}});
  std::size_t done = 0;
  front.notices(for_each_batch_of_pairs(list, request.file, [&](std::span<const WordPair> pairs) {
    const std::vector<PairDistance> answers = pair_distances(
        graph, pairs,
        front.progress("rows " + with_commas(done + 1) + " to " + with_commas(done + pairs.size())));
    done += pairs.size();
    for (std::size_t row = 0; row < pairs.size(); ++row) {
      if (answers[row].status == Status::not_in_list) front.explain_if_removed(list, pairs[row].target);
      sink.add({pairs[row].begin, pairs[row].target, answers[row].steps, to_string(answers[row].status)});
    }
  }));
  sink.finish();
}

void neighbors_table(FrontEnd& front, const NeighborsRequest& request, Sink& sink) {
  const WordGraph& graph = front.graph({.starts = request.words});
  sink.start_table({{"word", text}, {"neighbor", text}});
  for (const std::string& typed : request.words) {
    const std::string word = graph.list().normalize(typed);
    front.explain_if_removed(graph.list(), word);
    for (const std::string& neighbor : neighbors(graph, word)) sink.add({word, neighbor});
  }
  sink.finish();
}

void solve_table(FrontEnd& front, const SolveRequest& request, Sink& sink) {
  Notices notices;
  sink.start({.form = Shape::Form::values, .columns = {{"steps", integer}}}, {});
  const ProblemKeys keys = read_problems_file(
      request.file, request.encoding, notices, [&](const Problem& problem, const std::string& where) {
        front.notices(std::exchange(notices, {}));
        int answer = 0;
        try {
          answer = solve(problem, request.rules.value_or(Rules::classic));
        } catch (const Failure& failure) {
          throw Failure(where + ": " + failure.message());
        }
        sink.add({answer});
      });
  sink.finish();
  if (request.rules || keys == ProblemKeys::own) return;
  front.notice(keys == ProblemKeys::leetcode_127
                   ? "these answers count steps; LeetCode 127 counts words, as " +
                         option("rules", "leetcode-127") + " does"
                   : "these answers are 0 without a ladder; LeetCode 433 expects -1, as " +
                         option("rules", "leetcode-433") + " gives");
}

}  // namespace wordgraph::detail
