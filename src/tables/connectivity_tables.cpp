#include "tables/connectivity_tables.hpp"

#include <array>

#include <wordgraph/analysis.hpp>

#include "analysis/summary.hpp"
#include "support/phrases.hpp"

namespace wordgraph::detail {
namespace {

std::array<Cell, 10> summary_cells(const Summary& s) {
  return {s.length,     s.words,    s.edges,  s.components,    s.isolated, s.largest_component,
          s.max_degree, s.diameter, s.radius, s.eccentricities};
}

}  // namespace

Outcome stats_table(FrontEnd& front, Sink& sink) {
  using enum CellType;
  const GraphPlan& plan = front.plan();
  const Statistics found = planned_statistics(plan, front.progress("eccentricities"));
  const Columns columns{{"length", integer},         {"words", integer},    {"edges", integer},
                        {"components", integer},     {"isolated", integer}, {"largest_component", integer},
                        {"max_degree", integer},     {"diameter", integer}, {"radius", integer},
                        {"eccentricities", integers}};
  const std::array total = summary_cells(found.total);
  sink.start({.form = Shape::Form::record_with_table,
              .facts = {columns.begin() + 1, columns.end()},
              .columns = columns,
              .rows_key = "by_length"},
             std::span(total).subspan(1));
  for (const Summary& group : found.by_length) sink.add(summary_cells(group));
  sink.finish();
  return {};
}

Outcome components_table(FrontEnd& front, const ComponentsRequest& request, Sink& sink) {
  using enum CellType;
  const WordGraph& graph = front.graph();
  const std::vector<Component> found = components(graph, request.min_size, front.progress("eccentricities"));
  sink.start_table({{"component", integer},
                    {"length", integer},
                    {"size", integer},
                    {"edges", integer},
                    {"radius", integer},
                    {"diameter", integer},
                    {"first_word", text}});
  for (const Component& c : found)
    sink.add({c.number, c.length, c.size, c.edges, c.radius, c.diameter, graph.word(c.first_word)});
  sink.finish();
  return {};
}

Outcome hardest_table(FrontEnd& front, const HardestRequest& request, Sink& sink) {
  using enum CellType;
  const WordGraph& graph = front.graph();
  const std::vector<HardestPairs> groups =
      hardest_pairs(graph, request.limit, front.progress("eccentricities"));
  sink.start_table({{"length", integer}, {"begin", text}, {"target", text}, {"steps", integer}});
  bool cut_short = false;
  for (const HardestPairs& group : groups) {
    for (const auto& [begin, target] : group.pairs)
      sink.add({group.length, graph.word(begin), graph.word(target), group.steps});
    cut_short = cut_short || group.cut_short;
  }
  sink.finish();
  if (!cut_short) return {};
  front.notice("listed only the first " + counted(request.limit, "pair") + " of a length; " +
               option("limit", "0") + " lists all");
  return {};
}

Outcome histogram_table(FrontEnd& front, const HistogramRequest& request, Sink& sink) {
  using enum CellType;
  const WordGraph& graph = front.graph();
  const auto write = [&](std::string_view value_name, std::string_view count_name, const auto& counts) {
    sink.start_table({{value_name, integer}, {count_name, integer}});
    for (std::size_t value = 0; value < counts.size(); ++value) {
      if (counts[value] > 0) sink.add({value, counts[value]});
    }
    sink.finish();
    return Outcome();
  };
  if (request.of == Distribution::degree) return write("degree", "words", degree_histogram(graph));
  if (request.of == Distribution::component_size)
    return write("size", "components", component_size_histogram(graph));
  const std::vector<std::uint64_t> pairs = distance_histogram(graph, front.progress("distances"));
  return write("steps", "pairs", pairs);
}

Outcome cuts_table(FrontEnd& front, const CutsRequest& request, Sink& sink) {
  using enum CellType;
  const WordGraph& graph = front.graph();
  if (request.bridges) {
    sink.start_table({{"word", text}, {"other", text}, {"cut_off", integer}});
    for (const Bridge& bridge : bridges(graph))
      sink.add({graph.word(bridge.word), graph.word(bridge.other), bridge.cut_off});
  } else {
    sink.start_table({{"word", text}, {"cut_off", integer}});
    for (const CutWord& cut : cut_words(graph)) sink.add({graph.word(cut.word), cut.cut_off});
  }
  sink.finish();
  return {};
}

}  // namespace wordgraph::detail
