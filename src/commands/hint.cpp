#include <boost/algorithm/string/replace.hpp>

#include "commands/command.hpp"
#include "commands/puzzle/setters_lists.hpp"
#include "commands/results/query_columns.hpp"
#include "graph/graph_data.hpp"
#include "ladders/explained.hpp"

namespace wordgraph::detail {
namespace {

// "change letter 2 of bold"
std::string advice_on(const WordGraph& graph, const std::string& here, const Hint& hint) {
  const WordList list = graph.list();
  const std::string advice =
      rule_of(step_between(graph, here, hint.next).value().move)
          .advice(letter_name(Access::data(list)), list.length_of(hint.next) > list.length_of(here));
  return boost::replace_all_copy(advice, "{position}", std::to_string(hint.position.value())) + " of " + here;
}

class HintRequest : public Request {
 public:
  static inline const Columns columns{
      valid_column,
      problem_column,
      {"steps", integer, "Those taken so far."},
      {"steps_left", integer, "The fewest from here to the target."},
      {"wasted", integer, "Those taken and left, less the fewest possible."},
      {"position", integer, "The first letter to change, from 1."},
      {"next", text, "The next word of the shortest way on that a puzzle would show."},
      {"caution", text, "Why those two are missing, if every such way has an offensive or hidden word."}};

  HintRequest() {
    options = {Option::words("words", ladder_).operand().required(),
               Option::text("target", "WORD", target_, "Where the ladder should end.").required(),
               Option::flag("reveal", reveal_, "Show the next word in text; other formats always hold it.")
                   .only_in(Option::Output::text)};
    lists_.add_word_options(options);
  }

  void check(const ReadOptions& /*read*/, const BuildOptions& /*build*/) const override { lists_.check(); }

  [[nodiscard]] bool is_quick() const override { return !lists_.chooses_words(); }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const WordGraph& graph = front.graph(GraphNeed::for_ladders(ladder_));
    Message trouble;
    const Hint hint =
        find_hint(graph, ladder_, target_, as_word_choice(lists_.read(front, graph.list())), trouble);
    const std::string sentence = front.spelled(trouble);
    const std::string advice =
        hint.next.empty() ? "" : advice_on(graph, graph.list().normalize(ladder_.back()), hint);
    sink.start(
        {.form = Shape::Form::record, .facts = columns, .asides = {{"advice", advice}, {"reveal", reveal_}}},
        {hint.valid, hint.valid ? Cell() : Cell(sentence), hint.steps, hint.steps_left, hint.wasted,
         hint.position, Cell::unless_empty(hint.next), hint.caution.empty() ? Cell() : Cell(sentence)});
    sink.finish();
    return {hint.steps_left.has_value(), [why = hint.valid ? trouble : Message()] { return why; }};
  }

 private:
  Ladder ladder_;
  std::string target_;
  bool reveal_ = false;
  SettersLists lists_;
};

}  // namespace

Command hint_command() {
  return {
      .name = "hint",
      .summary = "Help a player who is stuck.",
      .description = "Takes the ladder so far, and tells how many steps are left and which letter to change.",
      .example = "wordgraph hint cold cord --target warm",
      .make = new_request<HintRequest>,
      .columns = HintRequest::columns,
      .result = Command::Result::record,
      .if_none = "no way on"};
}

}  // namespace wordgraph::detail
