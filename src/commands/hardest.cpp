#include "commands/command.hpp"
#include "commands/results/query_columns.hpp"

namespace wordgraph::detail {
namespace {

class HardestRequest : public Request {
 public:
  static inline const Columns columns{
      {"length", integer, "That of both words; missing if a move changes length."},
      begin_column,
      target_column,
      steps_column};

  HardestRequest() {
    options = {Option::whole("limit", limit_, "At most N pairs for a length; 0 for no limit."),
               begin_option(begin_)};
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const WordGraph& graph = front.graph({begin_});
    const std::vector<HardestPairs> groups = hardest_pairs(graph, limit_, front.progress("eccentricities"));
    sink.start_table(columns);
    bool cut_short = false;
    for (const HardestPairs& group : groups) {
      for (const auto& [begin, target] : group.pairs)
        sink.add({group.length, graph.word(begin), graph.word(target), group.steps});
      cut_short = cut_short || group.cut_short;
    }
    sink.finish();
    if (cut_short)
      front.notice("listed only the first " + counted(limit_, "pair") + " of a length; " +
                   option("limit", "0") + " lists all");
    return {};
  }

 private:
  std::size_t limit_ = 100;
  std::optional<std::string> begin_;
};

}  // namespace

Command hardest_command() {
  return {
      .name = "hardest",
      .summary = "List the pairs of words that are farthest apart.",
      .description = "For each word length, gives every pair whose shortest ladder is the longest of all.",
      .example = "wordgraph hardest --length 4-5",
      .make = new_request<HardestRequest>,
      .columns = HardestRequest::columns};
}

}  // namespace wordgraph::detail
