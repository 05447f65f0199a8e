// Eccentricities, and the summaries that rest on them.
#include <algorithm>
#include <iterator>

#include <wordgraph/analysis.hpp>

#include "analysis/per_word.hpp"
#include "search/eccentricity.hpp"

namespace wordgraph {
namespace {

Component describe(const detail::GraphData& graph, std::uint32_t index,
                   const std::vector<int>& eccentricity) {
  const std::span<const WordId> members = graph.components()[index];
  Component component{.number = index + std::size_t{1},
                      .length = graph.group_of(members[0]),
                      .size = members.size(),
                      .edges = graph.components().edge_count(index),
                      .radius = eccentricity[members[0]],
                      .diameter = 0,
                      .first_word = members[0]};
  for (const WordId id : members) {
    component.radius = std::min(component.radius, eccentricity[id]);
    component.diameter = std::max(component.diameter, eccentricity[id]);
  }
  return component;
}

// Components come largest first.
void add_component(Summary& summary, const Component& component) {
  if (summary.components++ == 0) {
    summary.largest_component = component.size;
    summary.radius = component.radius;
  }
  summary.words += component.size;
  summary.edges += component.edges;
  summary.isolated += component.size == 1 ? 1 : 0;
  summary.diameter = std::max(summary.diameter, component.diameter);
  summary.eccentricities.resize(static_cast<std::size_t>(summary.diameter) + 1);
}

}  // namespace

std::vector<int> eccentricities(const WordGraph& graph, std::span<const WordId> words,
                                const Progress& progress) {
  const detail::GraphData& data = detail::Access::data(graph);
  return detail::pick(detail::find_eccentricities(data, data.components().holding(words), progress), words);
}

std::vector<Component> components(const WordGraph& graph, std::size_t min_size, const Progress& progress) {
  const detail::GraphData& data = detail::Access::data(graph);
  const std::vector<std::uint32_t> chosen = data.components().at_least(min_size);
  const std::vector<int> eccentricity = detail::find_eccentricities(data, chosen, progress);
  std::vector<Component> found;
  found.reserve(chosen.size());
  for (const std::uint32_t index : chosen) found.push_back(describe(data, index, eccentricity));
  return found;
}

Statistics statistics(const WordGraph& graph, const Progress& progress) {
  const detail::GraphData& data = detail::Access::data(graph);
  const std::vector<int> eccentricity =
      detail::find_eccentricities(data, data.components().at_least(2), progress);
  Statistics result;
  std::vector<Summary> groups(detail::max_letters + 1);
  for (std::uint32_t index = 0; index < data.components().size(); ++index) {
    const Component component = describe(data, index, eccentricity);
    Summary& group = groups[component.length.value_or(0)];
    group.length = component.length;
    add_component(group, component);
    add_component(result.total, component);
  }
  const bool one_group = data.moves.changes_length();
  for (WordId id = 0; id < eccentricity.size(); ++id) {
    const std::size_t degree = data.degree(id);
    for (Summary* summary : {&result.total, &groups[one_group ? 0 : data.words().lengths[id]]}) {
      summary->max_degree = std::max(summary->max_degree, degree);
      ++summary->eccentricities[static_cast<std::size_t>(eccentricity[id])];
    }
  }
  std::copy_if(groups.begin(), groups.end(), std::back_inserter(result.by_length),
               [](const Summary& group) { return group.words > 0; });
  return result;
}

}  // namespace wordgraph
