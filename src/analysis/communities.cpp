// No community spans two components, so each is searched by itself, on any thread and with the same draw.
#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>

#include <wordgraph/analysis.hpp>

#include "analysis/leiden.hpp"
#include "graph/graph_data.hpp"
#include "search/component_jobs.hpp"
#include "support/parallel.hpp"

namespace wordgraph {
namespace detail {
namespace {

std::vector<std::uint32_t> find_communities(const GraphData& graph, const MeasureOptions& options) {
  const Components& all = graph.components();
  const std::vector<std::uint32_t> joined = all.at_least(2);
  // First, each community goes by its first word.
  std::vector<WordId> firsts(graph.words.size());
  std::iota(firsts.begin(), firsts.end(), 0);
  ProgressMeter meter(options.progress, static_cast<double>(all.arcs.size()));
  for_each_component(all, joined, [&](const ComponentJob& job) {
    const std::vector<std::uint32_t> labels =
        leiden(job.graph, options.resolution / static_cast<double>(all.arcs.size()), options.seed);
    std::vector<WordId> first_of(labels.size(), ~WordId{0});
    for (std::size_t rank = 0; rank < labels.size(); ++rank)
      first_of[labels[rank]] = std::min(first_of[labels[rank]], job.members[rank]);
    for (std::size_t rank = 0; rank < labels.size(); ++rank)
      firsts[job.members[rank]] = first_of[labels[rank]];
    meter.add(static_cast<double>(job.graph.arc_count()));
  });

  std::vector<std::uint32_t> sizes(firsts.size());
  for (const WordId first : firsts) ++sizes[first];
  std::vector<WordId> order;
  for (WordId id = 0; id < sizes.size(); ++id) {
    if (sizes[id] > 0) order.push_back(id);
  }
  std::sort(order.begin(), order.end(),
            [&](WordId a, WordId b) { return std::pair(sizes[b], a) < std::pair(sizes[a], b); });
  std::vector<std::uint32_t> numbers(firsts.size());
  for (std::uint32_t place = 0; place < order.size(); ++place) numbers[order[place]] = place + 1;
  for (WordId& first : firsts) first = numbers[first];
  return firsts;
}

// Those of the options that were used last.
struct KeptCommunities {
  std::pair<std::uint64_t, double> options;
  std::shared_ptr<const std::vector<std::uint32_t>> numbers;
};

}  // namespace
}  // namespace detail

std::vector<std::size_t> communities(const WordGraph& graph, std::span<const WordId> words,
                                     const MeasureOptions& options) {
  if (!std::isfinite(options.resolution) || options.resolution < 0)
    throw detail::Failure(detail::option("resolution") + " cannot be negative");
  const detail::GraphData& data = detail::Access::data(graph);
  auto& kept = data.kept<detail::KeptCommunities>();
  const std::pair wanted(options.seed, options.resolution);
  std::unique_lock lock(detail::kept_state_mutex());
  auto numbers = kept.options == wanted ? kept.numbers : nullptr;
  if (!numbers) {
    lock.unlock();
    numbers = std::make_shared<const std::vector<std::uint32_t>>(detail::find_communities(data, options));
    lock.lock();
    kept.options = wanted;
    kept.numbers = numbers;
  }
  lock.unlock();
  std::vector<std::size_t> found(words.size());
  std::transform(words.begin(), words.end(), found.begin(), [&](WordId id) { return numbers->at(id); });
  return found;
}

}  // namespace wordgraph
