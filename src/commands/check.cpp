#include "commands/command.hpp"
#include "commands/results/query_columns.hpp"
#include "commands/results/rungs.hpp"
#include "graph/graph_data.hpp"
#include "ladders/explained.hpp"

namespace wordgraph::detail {
namespace {

class CheckRequest : public Request {
 public:
  static inline const Columns columns{
      valid_column,
      {"steps", integer, "Of the ladder as it was given."},
      {"shortest", integer, "The fewest steps between its ends; missing if no ladder joins them."},
      problem_column};

  CheckRequest() { options = {Option::words("words", ladder_).operand().required()}; }

  [[nodiscard]] bool is_quick() const override { return true; }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const WordGraph& graph = front.graph(GraphNeed::for_ladders(ladder_.words));
    const Ladder ladder = ladder_.read(front, graph.list());
    Message problem;
    const Verdict verdict = judge_ladder(graph, ladder, problem);
    const std::string sentence = front.spelled(problem);
    const Rungs rungs(Access::data(graph));
    sink.start(
        {.form = Shape::Form::record, .facts = columns, .asides = {{"ladder", ladder}}, .rungs = &rungs},
        {verdict.valid, verdict.steps, verdict.shortest, verdict.valid ? Cell() : Cell(sentence)});
    sink.finish();
    return {.found = verdict.valid};
  }

 private:
  Source ladder_;
};

}  // namespace

Command check_command() {
  return {.name = "check",
          .summary = "Tell whether a ladder is legal, and how short it could be.",
          .description =
              "Each step must be one move, and each word after the first must be in the list. Names the "
              "first faulty step.",
          .example = "wordgraph check cold cord word ward warm",
          .make = new_request<CheckRequest>,
          .columns = CheckRequest::columns,
          .result = Command::Result::record};
}

}  // namespace wordgraph::detail
