#include "tables/ladder_tables.hpp"

#include <utility>

#include "formats/questions/problems_file.hpp"
#include "ladders/explained.hpp"
#include "support/phrases.hpp"

namespace wordgraph::detail {

namespace {

void check_request(FrontEnd& front, const LadderRequest& request) {
  if (request.lists_several() && request.prefer_common) {
    throw Failure(option("prefer-common") + " picks one ladder and " + option(request.all ? "all" : "slack") +
                  " lists them all; give one of the two");
  }
  if (request.slack && request.cost)
    throw Failure(option("slack") + " goes by steps, not by " + option("cost") + "; give one of the two");
  if (request.limit && !request.lists_several())
    front.notice(option("limit") + " has no effect without " + option("all") + " or " + option("slack"));
}

}  // namespace

Outcome ladder_table(FrontEnd& front, const LadderRequest& request, Sink& sink) {
  using enum CellType;
  check_request(front, request);
  const bool by_rarity = request.cost == Cost::rarity;
  const WordGraph& graph = front.graph({request.begin, {request.begin}, by_rarity});
  if (request.prefer_common || by_rarity)
    front.need_commonness(graph.list(), by_rarity ? "cost" : "prefer-common");
  const ShortestLadders ladders = request.cost
                                      ? cheapest_ladders(graph, request.begin, request.target, *request.cost)
                                      : shortest_ladders(graph, request.begin, request.target);
  const std::string begin = graph.list().normalize(request.begin);
  const std::string target = graph.list().normalize(request.target);
  const std::string count = ladders.count();

  Shape shape{.form = Shape::Form::record_with_list,
              .facts = {{"begin", text},
                        {"target", text},
                        {"status", text},
                        {"steps", integer},
                        {"count", big_integer}},
              .columns = {{"ladder", words}},
              .rows_key = "ladders"};
  std::vector<Cell> facts{begin, target, to_string(ladders.status()), ladders.steps(), count};
  if (request.cost) {
    shape.facts.push_back({"cost", integer});
    shape.closing_facts = 1;
    facts.emplace_back(ladders.cost());
  }
  sink.start(shape, facts);
  const std::uint64_t limit = request.limit.value_or(1000);
  std::uint64_t listed = 0;
  bool cut_short = false;
  const auto list_one = [&](const Ladder& ladder) {
    cut_short = limit != 0 && listed++ == limit;
    if (!cut_short) sink.add({ladder});
    return !cut_short;
  };
  if (request.slack) {
    for_each_ladder(graph, request.begin, request.target, *request.slack, list_one);
  } else if (request.all) {
    ladders.for_each(list_one);
  } else if (ladders.steps()) {
    sink.add({request.prefer_common ? ladders.commonest() : ladders.first()});
  }
  sink.finish();
  if (cut_short) {
    front.notice("listed the first " + with_commas(limit) +
                 (request.slack ? "" : " of " + with_commas(count)) + " ladders; " + option("limit", "0") +
                 " lists all");
  }
  return {ladders.steps().has_value(), [ladders] { return why_none(ladders); }};
}

Outcome neighbors_table(FrontEnd& front, const NeighborsRequest& request, Sink& sink) {
  using enum CellType;
  const WordGraph& graph = front.graph({.starts = request.words});
  sink.start_table({{"word", text}, {"neighbor", text}});
  for (const std::string& typed : request.words) {
    const std::string word = graph.list().normalize(typed);
    front.explain_if_removed(graph.list(), word);
    for (const std::string& neighbor : neighbors(graph, word)) sink.add({word, neighbor});
  }
  sink.finish();
  return {};
}

Outcome solve_table(FrontEnd& front, const SolveRequest& request, Sink& sink) {
  using enum CellType;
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
  if (request.rules || keys == ProblemKeys::own) return {};
  front.notice(keys == ProblemKeys::leetcode_127
                   ? "these answers count steps; LeetCode 127 counts words, as " +
                         option("rules", "leetcode-127") + " does"
                   : "these answers are 0 without a ladder; LeetCode 433 expects -1, as " +
                         option("rules", "leetcode-433") + " gives");
  return {};
}

}  // namespace wordgraph::detail
