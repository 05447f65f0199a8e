// The steps of all pairs come first. They tell how far each begin word's search must go, and how many
// ladders fit in memory at once.
#include <algorithm>

#include "ladders/query.hpp"
#include "search/breadth_first.hpp"
#include "support/parallel.hpp"

namespace wordgraph {
namespace detail {
namespace {

using Path = std::vector<WordId>;

std::vector<Path> first_paths(const GraphData& graph, std::span<const WordPair> pairs,
                              std::span<const PairDistance> answers, ProgressMeter& meter) {
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < pairs.size(); ++row) {
    if (answers[row].steps) rows.push_back(row);
  }
  meter.add(static_cast<double>(pairs.size() - rows.size()));
  std::sort(rows.begin(), rows.end(), [&](std::size_t a, std::size_t b) {
    return std::pair(pairs[a].begin, answers[a].steps) < std::pair(pairs[b].begin, answers[b].steps);
  });
  std::vector<std::size_t> ends{0};
  for (std::size_t at = 1; at <= rows.size(); ++at) {
    if (at == rows.size() || pairs[rows[at]].begin != pairs[rows[at - 1]].begin) ends.push_back(at);
  }
  std::vector<Path> paths(pairs.size());
  parallel_tasks(ends.size() - 1, [&](std::size_t group) {
    const auto own = std::span(rows).subspan(ends[group], ends[group + 1] - ends[group]);
    const Start start(graph, pairs[own[0]].begin);
    BreadthFirst search(graph);
    search.run(start, {.steps = *answers[own.back()].steps});
    for (const std::size_t row : own)
      paths[row] = search.path_to(Target(graph, start, pairs[row].target).id.value());
    meter.add(static_cast<double>(own.size()));
  });
  return paths;
}

}  // namespace
}  // namespace detail

void for_each_pair_ladder(const WordGraph& graph, std::span<const WordPair> pairs,
                          const std::function<void(const PairDistance&, const Ladder&)>& visit,
                          const Progress& progress) {
  constexpr int most_rungs = 1 << 24;
  const detail::GraphData& data = detail::Access::data(graph);
  const std::vector<PairDistance> answers = pair_distances(graph, pairs);
  detail::ProgressMeter meter(progress, static_cast<double>(pairs.size()));
  for (std::size_t first = 0, end = 0; first < pairs.size(); first = end) {
    for (int rungs = 0; end < pairs.size() && rungs < most_rungs; ++end)
      rungs += answers[end].steps.value_or(0);
    const auto paths = detail::first_paths(data, pairs.subspan(first, end - first),
                                           std::span(answers).subspan(first, end - first), meter);
    for (std::size_t row = first; row < end; ++row) {
      visit(answers[row], !answers[row].steps
                              ? Ladder()
                              : spelled_out(data, paths[row - first], data.list.normalize(pairs[row].begin),
                                            data.list.normalize(pairs[row].target)));
    }
  }
}

}  // namespace wordgraph
