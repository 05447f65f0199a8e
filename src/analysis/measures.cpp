#include "analysis/measures.hpp"

#include <type_traits>

#include <wordgraph/analysis.hpp>

#include "support/message.hpp"
#include "support/named.hpp"
#include "support/phrases.hpp"

namespace wordgraph::detail {
namespace {

// A measure that the graph knows already.
template <auto getter>
MeasureValues looked_up(const WordGraph& graph, std::span<const WordId> words, const Progress& /*progress*/) {
  return [&graph, words](std::size_t row) { return Cell((graph.*getter)(words[row])); };
}

// One from a function that gives a value for each of the words.
template <auto function>
MeasureValues computed(const WordGraph& graph, std::span<const WordId> words, const Progress& progress) {
  const auto stored = [](auto values) -> MeasureValues {
    return [values = std::move(values)](std::size_t row) { return Cell(values[row]); };
  };
  if constexpr (std::is_invocable_v<decltype(function), WordGraph, std::span<const WordId>, Progress>) {
    return stored(function(graph, words, progress));
  } else {
    return stored(function(graph, words));
  }
}

}  // namespace

const std::vector<Measure>& measures() {
  using enum CellType;
  static const std::vector<Measure> all = {
      {"word", text, "word", looked_up<&WordGraph::word>},
      {"length", integer, "letters", looked_up<&WordGraph::length>},
      {"degree", integer, "neighbours", looked_up<&WordGraph::degree>},
      {"component", integer, "component", looked_up<&WordGraph::component>},
      {"component_size", integer, "words in the component", looked_up<&WordGraph::component_size>},
      {"eccentricity", integer, "steps to the farthest word", computed<eccentricities>},
      {"frequency", real, "frequency", looked_up<&WordGraph::frequency>},
      {"clustering", real, "clustering", computed<clustering>},
      {"closeness", real, "closeness", computed<closeness>},
      {"betweenness", real, "betweenness", computed<betweenness>},
      {"core", integer, "core number", computed<core_numbers>},
  };
  return all;
}

const Measure& measure_named(std::string_view name) {
  for (const Measure& measure : measures()) {
    if (measure.name == name) return measure;
  }
  throw Failure("there is no measure " + in_quotes(name) + "; use " + alternatives(names_in(measures())));
}

}  // namespace wordgraph::detail
