#include "analysis/chance/baseline.hpp"
#include "commands/command.hpp"
#include "commands/results/measure_rows.hpp"

namespace wordgraph::detail {
namespace {

class BaselineRequest : public Request {
 public:
  static inline const Columns columns{
      {"figure", text,
       "One of those of network, the words in the largest component, or the share of real words."},
      {"observed", real, "In the list."},
      {"mean", real, "Over the random lists."},
      {"sd", real, "Their standard deviation, as a sample."},
      {"z", real, "The observed less the mean, over sd; missing if that is 0."}};

  BaselineRequest() {
    options = {
        Option::whole("runs", baseline_.runs, "How many random lists.").shown_as("K").at_least(1),
        Option::whole("sample", baseline_.sample,
                      "Estimate mean steps from N sources in each larger component.")
            .at_least(2),
        Option::real(
            "smoothing", baseline_.smoothing,
            "Added to the count of each letter after each context; with 0, only the list's sequences occur.")
            .shown_as("K")
            .at_least(0)};
    add_chance_options(options, baseline_.chance);
  }

  void check(const ReadOptions& /*read*/, const BuildOptions& /*build*/) const override {
    check_baseline(baseline_);
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const WordGraph& graph = front.graph();
    const Components& all = Access::data(graph).components();
    announce_sampling(front, all, all.at_least(2), "mean_steps",
                      measure_named("closeness").exact_cost * static_cast<double>(baseline_.runs),
                      baseline_.sample);
    BaselineOptions how = baseline_;
    how.chance.progress = front.progress("random lists");
    const std::vector<BaselineFigure> found = baseline(graph, how);
    how.chance.progress = {};
    if (const double real_share = found.back().mean.value_or(0); real_share > 0.75)
      front.notice(std::to_string(std::lround(100 * real_share)) +
                   "% of a random list are real words, so it all but repeats the real one; lower " +
                   option("order"));
    sink.start_table(columns);
    for (const BaselineFigure& row : found) sink.add({row.figure, row.observed, row.mean, row.sd, row.z});
    sink.finish();
    return {};
  }

 private:
  BaselineOptions baseline_{.chance = {.order = baseline_order}};
};

}  // namespace

Command baseline_command() {
  return {.name = "baseline",
          .summary = "Compare the network with those of random lists.",
          .description =
              "Each random list has as many words of each length as the real one, without repeats, and its "
              "letters follow each other as they do there.",
          .example = "wordgraph baseline --top 5000",
          .make = new_request<BaselineRequest>,
          .columns = BaselineRequest::columns};
}

}  // namespace wordgraph::detail
