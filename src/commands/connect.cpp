#include "commands/command.hpp"
#include "commands/results/query_columns.hpp"
#include "commands/results/rungs.hpp"
#include "ladders/explained.hpp"
#include "words/united.hpp"

namespace wordgraph::detail {
namespace {

class ConnectRequest : public Request {
 public:
  static inline const Columns columns{
      status_column,
      steps_column,
      {"added", words, "The words taken from the second list, in ladder order."},
      ladder_column};

  ConnectRequest() {
    options = {Option::text("begin", "BEGIN", begin_).operand().required(),
               Option::text("target", "TARGET", target_).operand().required(),
               Option::file("extra", OptionType::word_file, extra_, "The list that words may be taken from.")
                   .required()};
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const GraphPlan& plan = front.plan(GraphNeed::for_ladders({begin_}));
    const GraphPlan both(united(plan.list, extra_.read_list(front, plan.list, Filtered::yes)), plan.options);
    Message why_none;
    const Connection found = find_connection(plan, begin_, target_, both.list, why_none);
    const Ladder ends{plan.list.normalize(begin_), plan.list.normalize(target_)};
    const Rungs rungs(both, plan.list);
    sink.start({.form = Shape::Form::record, .facts = columns, .asides = {{"ends", ends}}, .rungs = &rungs},
               {to_string(found.status), found.steps, found.added, found.ladder});
    sink.finish();
    return {found.steps.has_value(), [why_none] { return why_none; }};
  }

 private:
  std::string begin_;
  std::string target_;
  Source extra_;
};

}  // namespace

Command connect_command() {
  return {
      .name = "connect",
      .summary = "Find the fewest words to admit so that a ladder exists.",
      .description =
          "Takes as few words as possible from a second list, and gives the shortest ladder with that many.",
      .example = "wordgraph connect cold warm --top 1000 --extra /usr/share/dict/words",
      .make = new_request<ConnectRequest>,
      .columns = ConnectRequest::columns,
      .result = Command::Result::record,
      .if_none = "no ladder, even with the extra words"};
}

}  // namespace wordgraph::detail
