// The histogram and closeness: the bit-parallel search from many words, with population counts.
#include "analysis/step_sums.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>

#include <wordgraph/analysis.hpp>

#include "graph/graph_data.hpp"
#include "search/cliques.hpp"
#include "support/draw.hpp"

namespace wordgraph {
namespace detail {
namespace {

// Calls count(steps, vertices, how many sources are that far from each), one call at a time.
template <class Count>
void search_from(const ComponentJob& job, std::span<const std::uint32_t> sources, ProgressMeter& meter,
                 Count count) {
  const double share = squared(job.members.size()) / static_cast<double>(sources.size());
  std::mutex mutex;
  const auto cliques = batches_for(sources.size()) < 4 ? std::nullopt : CliqueGraph::if_smaller(job.graph);
  const int hops = cliques ? 2 : 1;
  for_each_batch(
      cliques ? cliques->view() : job.graph, sources, job.search, [&](BitSearch& search, std::size_t first) {
        while (search.advance()) {
          if (search.steps() % hops != 0) continue;
          const std::span<const std::uint32_t> arrivals = search.count_arrivals();
          const std::lock_guard lock(mutex);
          count(static_cast<std::size_t>(search.steps() / hops), search.frontier(), arrivals);
        }
        meter.add(static_cast<double>(std::min<std::size_t>(lane_count, sources.size() - first)) * share);
      });
}

}  // namespace

std::vector<std::uint64_t> step_sums(const ComponentJob& job, std::span<const std::uint32_t> sources,
                                     ProgressMeter& meter) {
  std::vector<std::uint64_t> sums(job.members.size());
  search_from(job, sources, meter, [&](std::size_t steps, auto vertices, auto arrivals) {
    for (std::size_t at = 0; at < vertices.size(); ++at)
      sums[vertices[at]] += std::uint64_t{steps} * arrivals[at];
  });
  return sums;
}

}  // namespace detail

std::vector<std::uint64_t> distance_histogram(const WordGraph& graph, const Progress& progress) {
  const detail::Components& all = detail::Access::data(graph).components();
  const std::vector<std::uint32_t> components = all.at_least(2);
  detail::ProgressMeter meter(progress, detail::squared_sizes(all, components));
  std::vector<std::uint64_t> pairs(1);
  std::mutex mutex;
  detail::for_each_component(all, components, [&](const detail::ComponentJob& job) {
    std::vector<std::uint64_t> ordered;
    detail::search_from(job, detail::Draw(0).sample(job.graph.size(), 0), meter,
                        [&](std::size_t steps, auto /*vertices*/, auto arrivals) {
                          if (ordered.size() <= steps) ordered.resize(steps + 1);
                          ordered[steps] +=
                              std::accumulate(arrivals.begin(), arrivals.end(), std::uint64_t{0});
                        });
    const std::lock_guard lock(mutex);
    pairs.resize(std::max(pairs.size(), ordered.size()));
    for (std::size_t steps = 0; steps < ordered.size(); ++steps) pairs[steps] += ordered[steps] / 2;
  });
  return pairs;
}

std::vector<std::optional<double>> sampled_closeness(const WordGraph& graph, std::span<const WordId> words,
                                                     const MeasureOptions& options) {
  const detail::Components& all = detail::Access::data(graph).components();
  const detail::AskedWords asked(all, words);
  detail::ProgressMeter meter(options.progress, squared_sizes(all, asked.components()));
  std::vector<std::optional<double>> found(words.size());
  for_each_component(all, asked.components(), [&](const detail::ComponentJob& job) {
    const std::size_t size = job.members.size();
    const std::span<const detail::AskedWords::Word> here = asked.in(job);
    // Two, so that each word has a source other than itself.
    const std::vector<std::uint32_t> sources =
        detail::Draw(options.seed).sample(job.graph.size(), options.sample == 1 ? 2 : options.sample);
    if (sources.size() < size || here.size() * 64 >= size) {
      const std::vector<std::uint64_t> sums = step_sums(job, sources, meter);
      for (const auto& word : here) {
        const std::size_t others =
            sources.size() - (std::binary_search(sources.begin(), sources.end(), word.rank) ? 1 : 0);
        found[word.row] = static_cast<double>(others) / static_cast<double>(sums[word.rank]);
      }
      return;
    }
    std::vector<int> steps;
    std::vector<std::uint32_t> order;
    for (const auto& word : here) {
      job.graph.search(word.rank, steps, order);
      found[word.row] = static_cast<double>(size - 1) /
                        static_cast<double>(std::accumulate(steps.begin(), steps.end(), std::uint64_t{0}));
      meter.add(detail::squared(size) / static_cast<double>(here.size()));
    }
  });
  return found;
}

std::vector<std::optional<double>> closeness(const WordGraph& graph, std::span<const WordId> words,
                                             const Progress& progress) {
  return sampled_closeness(graph, words, {.progress = progress});
}

}  // namespace wordgraph
