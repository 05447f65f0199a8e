#include "analysis/contrasts.hpp"

#include "commands/command.hpp"
#include "graph/graph_plan.hpp"

namespace wordgraph::detail {
namespace {

class ContrastsRequest : public Request {
 public:
  static inline const Columns columns{
      {"letter", text, "A letter or phoneme."},
      {"other_letter", text, "A later one in the alphabet."},
      {"pairs", integer, "The pairs of words that differ in just these two, at one position."},
      {"entropy_loss", real,
       "Their functional load: the bits of the list's entropy that merging them would lose."}};

  ContrastsRequest() {
    options = {
        Option::flag("weighted", weighted_, "Words are as likely as their frequencies, not equally likely.")};
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const GraphPlan& plan = front.plan();
    const std::vector<Contrast> found =
        list_contrasts(plan.list, plan.options.max_edges, weighted_, front.progress("mergers"));
    sink.start_table(columns);
    for (const Contrast& row : found) sink.add({row.letter, row.other_letter, row.pairs, row.entropy_loss});
    sink.finish();
    return {};
  }

 private:
  bool weighted_ = false;
};

}  // namespace

Command contrasts_command() {
  return {.name = "contrasts",
          .summary = "Count minimal pairs and functional load for each two letters.",
          .description =
              "Gives a row for each two letters that make a minimal pair, whatever the moves, with most "
              "pairs first.",
          .example = "wordgraph contrasts --length 4",
          .make = new_request<ContrastsRequest>,
          .columns = ContrastsRequest::columns};
}

}  // namespace wordgraph::detail
