#include "commands/command.hpp"
#include "commands/results/query_columns.hpp"
#include "commands/results/rungs.hpp"
#include "ladders/explained.hpp"
#include "ladders/shortest_ladders.hpp"
#include "words/filters.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::array<Named<Cost>, 2> cost_names = {{{"alphabet", Cost::alphabet}, {"rarity", Cost::rarity}}};

// The measure that was asked for comes first, as a cost does, and the fit ladder wins a tie.
Ladder commonest_of(const GraphData& graph, Ladder any, Ladder fit) {
  if (any == fit) return any;
  const auto commonness = [&](const std::string& word) {
    return graph.words.commonness(graph.words.find(word).value());
  };
  const auto rarest = [&](const Ladder& ladder) {
    return commonness(
        *std::ranges::min_element(ladder.begin() + 1, ladder.end() - 1, std::less(), commonness));
  };
  return rarest(fit) < rarest(any) ? std::move(any) : std::move(fit);
}

class LadderRequest : public Request {
 public:
  static inline const Columns facts{
      begin_column, target_column, status_column,
      steps_column, count_column,  {"cost", integer, "With --cost, that of each cheapest ladder."}};

  LadderRequest() {
    options = {
        Option::text("begin", "BEGIN", begin_).operand().required(),
        Option::text("target", "TARGET", target_).operand().required(),
        Option::flag("all", all_, "List every shortest ladder, alphabetically."),
        Option::whole("slack", slack_,
                      "List the ladders up to N steps longer too, by steps and then alphabetically."),
        Option::whole("limit", limit_, "With --all or --slack, stop after N; 0 for no limit."),
        Option::flag("prefer-common", prefer_common_, "Give the one whose rarest inner word is commonest."),
        Option::choice(
            "cost", cost_, cost_names,
            "The cheapest ladder: by how far letters move in the alphabet, or by how rare its words are."),
        allow_offensive_option(allows_offensive_)};
  }

  void check(const ReadOptions& read, const BuildOptions& build) const override {
    if (lists_several() && prefer_common_) {
      throw Failure(option("prefer-common") + " picks one ladder and " + option(all_ ? "all" : "slack") +
                    " lists them all; give one of the two");
    }
    if (slack_ && cost_)
      throw Failure(option("slack") + " goes by steps, not by " + option("cost") + "; give one of the two");
    if (cost_) check_cost(*cost_, read, MoveSet(build.moves));
  }

  [[nodiscard]] bool is_quick() const override { return !cost_ && !slack_ && !is_given(limit_); }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    if (is_given(limit_) && !lists_several())
      front.notice(option("limit") + " has no effect without " + option("all") + " or " + option("slack"));
    GraphNeed need = GraphNeed::for_ladders({begin_});
    need.all_lengths = cost_ == Cost::rarity;
    const WordGraph& graph = front.graph(need);
    if (prefer_common_ || need.all_lengths)
      require_ranks(Access::data(graph.list()),
                    need.all_lengths ? option("cost", "rarity") : option("prefer-common"));
    const ShortestLadders ladders =
        cost_ ? cheapest_ladders(graph, begin_, target_, *cost_) : shortest_ladders(graph, begin_, target_);
    const LadderData& ends = Access::data(ladders);
    const std::string count = ladders.count();
    const std::array<Cell, 6> cells{
        ends.start.word, ends.target.word, to_string(ladders.status()), ladders.steps(),
        count,           ladders.cost()};
    const std::size_t shown = facts.size() - (cost_ ? 0 : 1);
    const Rungs rungs(ends.graph);
    sink.start({.form = Shape::Form::record_with_list,
                .facts = {facts.data(), facts.data() + shown},
                .columns = {ladder_column},
                .rows_key = "ladders",
                .closing_facts = cost_ ? 1U : 0U,
                .asides = {{"cost", ladders.cost()}, {"all", all_}, {"slack", slack_}},
                .rungs = &rungs},
               std::span(cells).first(shown));
    const bool is_whole = add_ladders(graph, ladders, sink);
    sink.finish();
    if (!is_whole) {
      front.notice("listed the first " + with_commas(limit_) + (slack_ ? "" : " of " + with_commas(count)) +
                   " ladders; " + option("limit", "0") + " lists all");
    }
    return {ladders.steps().has_value(), [ladders] { return why_none(ladders); }};
  }

 private:
  [[nodiscard]] bool lists_several() const { return all_ || slack_; }

  // Returns false if the limit cut them short.
  bool add_ladders(const WordGraph& graph, const ShortestLadders& ladders, Sink& sink) const {
    std::uint64_t listed = 0;
    bool fits = true;
    const auto add = [&](const Ladder& ladder) {
      fits = limit_ == 0 || listed++ < limit_;
      if (fits) sink.add({ladder});
      return fits;
    };
    if (slack_) {
      for_each_ladder(graph, begin_, target_, *slack_, add);
    } else if (all_) {
      ladders.for_each(add);
    } else if (ladders.steps()) {
      const ShortestLadders fit = allows_offensive_ ? ladders : ladders.inoffensive();
      add(prefer_common_ ? commonest_of(Access::data(graph), ladders.commonest(), fit.commonest())
                         : fit.first());
    }
    return fits;
  }

  std::string begin_;
  std::string target_;
  bool all_ = false;
  std::optional<int> slack_;
  std::uint64_t limit_ = 1000;
  bool prefer_common_ = false;
  bool allows_offensive_ = false;
  std::optional<Cost> cost_;
};

}  // namespace

Command ladder_command() {
  return {.name = "ladder",
          .summary = "Find a shortest ladder between two words.",
          .description =
              "Gives the alphabetically first shortest ladder that has no offensive word, if one has none, "
              "and counts them all. BEGIN need not be in the list.",
          .example = "wordgraph ladder cold warm",
          .make = new_request<LadderRequest>,
          .columns = with_column(LadderRequest::facts,
                                 {"ladders", CellType::words, "The words of each ladder that is listed."}),
          .result = Command::Result::record};
}

}  // namespace wordgraph::detail
