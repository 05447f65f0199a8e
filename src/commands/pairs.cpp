#include "commands/command.hpp"
#include "commands/results/query_columns.hpp"

namespace wordgraph::detail {
namespace {

class PairsRequest : public Request {
 public:
  static inline const Columns columns{begin_column, target_column, steps_column, status_column,
                                      ladder_column};

  PairsRequest() {
    options = {Option::file("file", OptionType::pair_file, pairs_).operand().required(),
               ladders_option(ladders_)};
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const WordGraph& graph = front.graph();
    const WordList list = graph.list();
    LadderRows rows(sink, columns, ladders_);
    std::size_t done = 0;
    pairs_.read_pairs(front, list, [&](std::span<const WordPair> pairs) {
      const std::string label = "rows " + with_commas(done + 1) + " to " + with_commas(done + pairs.size());
      done += pairs.size();
      const WordPair* pair = pairs.data();
      const auto add = [&](const PairDistance& answer, const Ladder& ladder) {
        if (answer.status == Status::not_in_list) front.explain_if_removed(list, pair->target);
        rows.add(
            {pair->begin, pair->target, answer.steps, to_string(answer.status), Cell::unless_empty(ladder)});
        ++pair;
      };
      if (ladders_) return for_each_pair_ladder(graph, pairs, add, front.progress(label));
      const std::vector<PairDistance> answers = pair_distances(graph, pairs, front.progress(label));
      for (const PairDistance& answer : answers) add(answer, {});
    });
    sink.finish();
    return {};
  }

 private:
  Source pairs_;
  bool ladders_ = false;
};

}  // namespace

Command pairs_command() {
  return {.name = "pairs",
          .summary = "Measure the steps for each of many pairs of words.",
          .description =
              "FILE has a begin word and a target on each line, with or without a header; - is standard "
              "input. Gives a row for each, in order.",
          .example = "printf 'cold warm\\nhead tail\\n' | wordgraph pairs -",
          .make = new_request<PairsRequest>,
          .columns = PairsRequest::columns};
}

}  // namespace wordgraph::detail
