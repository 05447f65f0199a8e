#include <wordgraph/ladders.hpp>

#include "commands/command.hpp"
#include "graph/graph_plan.hpp"

namespace wordgraph::detail {
namespace {

std::vector<std::string> every_target(const WordList& list, std::uint64_t rows) {
  constexpr std::uint64_t most_cells = 100'000'000;
  if (rows * list.size() > most_cells) {
    throw Failure("a matrix of " + with_commas(rows) + " by all " + counted(list.size(), "word") +
                  " is seldom meant; name the targets, or give a list of any size as " + option("targets"));
  }
  std::vector<std::string> all(list.size());
  for (std::size_t index = 0; index < all.size(); ++index) all[index] = list[index];
  return all;
}

class MatrixRequest : public Request {
 public:
  MatrixRequest() {
    options = {Option::words("words", targets_).operand(), targets_option(targets_),
               Option::file("begins", OptionType::word_file, begins_, "The rows come from this list instead.")
                   .repeatable(),
               target_column_option(column_)};
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const WordList list = front.plan().list;
    const TargetColumn column{column_, begins_.inputs.size() + targets_.inputs.size() > 1};
    const std::vector<std::string> own_begins = begins_.read(front, list, column);
    const std::vector<std::string> targets =
        targets_.is_given ? targets_.read(front, list, column)
                          : every_target(list, begins_.is_given ? own_begins.size() : list.size());
    const std::vector<std::string>& begins = begins_.is_given ? own_begins : targets;
    front.announce_unlisted(list, targets);
    const WordGraph& graph = front.graph_around(targets);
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

 private:
  Source targets_;
  Source begins_;
  std::string column_;
};

}  // namespace

Command matrix_command() {
  return {.name = "matrix",
          .summary = "Measure the steps among many words, as a grid.",
          .description =
              "Gives a row and a column for each WORD and each target, in order, or else for every word. A "
              "cell holds the steps from its row's word to its column's, and is missing without a ladder.",
          .example = "wordgraph matrix cold warm heat fire",
          .make = new_request<MatrixRequest>};
}

}  // namespace wordgraph::detail
