#include "analysis/summary.hpp"
#include "commands/command.hpp"

namespace wordgraph::detail {
namespace {

class StatsRequest : public Request {
 public:
  static inline const Columns columns{
      {"length", integer, "That of a row's words; missing if a move changes length."},
      {"words", integer, "The vertices."},
      {"edges", integer, "The pairs of words that are one move apart."},
      {"components", integer, "The groups of words that ladders join."},
      {"isolated", integer, "The words without a neighbour."},
      {"largest_component", integer, "Its words."},
      {"max_degree", integer, "The most neighbours of any word."},
      {"diameter", integer, "The greatest eccentricity."},
      {"radius", integer, "The least eccentricity in the largest component."},
      {"eccentricities", integers, "At e, the number of words of eccentricity e."}};

  StatsRequest() { options = {begin_option(begin_)}; }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const GraphPlan& plan = front.plan({begin_});
    const Statistics found = planned_statistics(plan, front.progress("eccentricities"));
    const std::array total = cells_of(found.total);
    sink.start({.form = Shape::Form::record_with_table,
                .facts = {columns.begin() + 1, columns.end()},
                .columns = columns,
                .rows_key = "by_length"},
               std::span(total).subspan(1));
    for (const Summary& group : found.by_length) sink.add(cells_of(group));
    sink.finish();
    return {};
  }

 private:
  static std::array<Cell, 10> cells_of(const Summary& s) {
    return {s.length,     s.words,    s.edges,  s.components,    s.isolated, s.largest_component,
            s.max_degree, s.diameter, s.radius, s.eccentricities};
  }

  std::optional<std::string> begin_;
};

}  // namespace

Command stats_command() {
  return {.name = "stats",
          .summary = "Summarise the whole graph.",
          .description =
              "Counts words, edges and components, and finds the exact eccentricity of every word: the steps "
              "to the farthest word of its component.",
          .example = "wordgraph stats --length 3-6",
          .make = new_request<StatsRequest>,
          .columns = with_column(StatsRequest::columns,
                                 {"by_length", CellType::text, "The same figures for each length."}),
          .result = Command::Result::record};
}

}  // namespace wordgraph::detail
