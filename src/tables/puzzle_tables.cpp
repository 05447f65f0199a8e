#include "tables/puzzle_tables.hpp"

#include "ladders/explained.hpp"
#include "support/phrases.hpp"
#include "words/list_data.hpp"
#include "words/united.hpp"

namespace wordgraph::detail {
namespace {

using enum CellType;

WordList second_list(FrontEnd& front, const WordList& first, const std::filesystem::path& file) {
  WordList list = read_words_like(first, file);
  front.notices(Access::data(list).notices);
  return list;
}

std::vector<Puzzle> draw_puzzles(FrontEnd& front, const PuzzleRequest& request) {
  const WordGraph& graph = front.graph();
  PuzzleOptions options = request.options;
  if (options.common_top) front.need_commonness(graph.list(), "common-top");
  if (request.common_file) options.common = second_list(front, graph.list(), *request.common_file);
  options.progress = front.progress("puzzles");
  return make_puzzles(graph, options);
}

}  // namespace

Outcome puzzle_table(FrontEnd& front, const PuzzleRequest& request, Sink& sink) {
  const PuzzleOptions& options = request.options;
  const std::vector<Puzzle> puzzles = draw_puzzles(front, request);
  sink.start_table(
      {{"begin", text}, {"target", text}, {"steps", integer}, {"count", big_integer}, {"ladder", words}});
  for (const Puzzle& puzzle : puzzles) {
    sink.add({puzzle.ladder.front(), puzzle.ladder.back(), options.steps, puzzle.count, puzzle.ladder});
  }
  sink.finish();
  if (puzzles.size() < options.count) {
    front.notice("the list holds " +
                 (puzzles.empty() ? "no such puzzle" : "only " + counted(puzzles.size(), "such puzzle")) +
                 " of " + counted(static_cast<std::uint64_t>(options.steps), "step") + "; try other " +
                 option("steps") + (options.unique ? ", no " + option("unique") : Message()) +
                 " or more common words");
  }
  return {.found = !puzzles.empty()};
}

Outcome check_table(FrontEnd& front, const CheckRequest& request, Sink& sink) {
  if (request.ladder.empty()) throw Failure("a ladder needs at least one word");
  Message problem;
  const Verdict verdict =
      judge_ladder(front.graph({request.ladder[0], request.ladder}), request.ladder, problem);
  const std::string sentence = front.spelled(problem);
  sink.start({.form = Shape::Form::record,
              .facts = {{"valid", boolean}, {"steps", integer}, {"shortest", integer}, {"problem", text}}},
             {verdict.valid, verdict.steps, verdict.shortest, verdict.valid ? Cell() : Cell(sentence)});
  sink.finish();
  return {.found = verdict.valid};
}

Outcome connect_table(FrontEnd& front, const ConnectRequest& request, Sink& sink) {
  const GraphPlan& plan = front.plan({request.begin, {request.begin}});
  const WordList both = united(plan.list, second_list(front, plan.list, request.extra_file));
  if (request.on_both_lists) request.on_both_lists(both);
  Message why_none;
  const Connection found = find_connection(plan, request.begin, request.target, both, why_none);
  sink.start({.form = Shape::Form::record,
              .facts = {{"status", text}, {"steps", integer}, {"added", words}, {"ladder", words}}},
             {to_string(found.status), found.steps, found.added, found.ladder});
  sink.finish();
  return {found.steps.has_value(), why_none};
}

}  // namespace wordgraph::detail
