// Marks a word's neighbours and counts the marks around each. Boost's clustering_coefficient looks up
// every pair of neighbours instead, which is cubic in the degree.
#include <algorithm>

#include <wordgraph/analysis.hpp>

#include "analysis/per_word.hpp"
#include "search/component_jobs.hpp"
#include "support/parallel.hpp"

namespace wordgraph {
namespace {

std::optional<double> share_joined(const detail::CompactGraph& graph, std::size_t vertex,
                                   std::vector<unsigned char>& marks) {
  const std::size_t degree = graph[vertex].size();
  if (degree < 2) return std::nullopt;
  if (graph.is_complete()) return 1;
  std::size_t joined = 0;
  for (const std::uint32_t neighbor : graph[vertex]) {
    for (const std::uint32_t other : graph[neighbor]) joined += marks[other];
    marks[neighbor] = 1;
  }
  for (const std::uint32_t neighbor : graph[vertex]) marks[neighbor] = 0;
  return 2 * static_cast<double>(joined) / static_cast<double>(degree * (degree - 1));
}

}  // namespace

std::vector<std::optional<double>> clustering(const WordGraph& graph, std::span<const WordId> words,
                                              const Progress& progress) {
  constexpr std::size_t share = 1024;
  const detail::GraphData& data = detail::Access::data(graph);
  const std::vector<std::uint32_t> components = data.components().holding(words);
  const std::vector<bool> wanted = detail::marked(graph, words);
  detail::ProgressMeter meter(progress, detail::squared_sizes(data, components));
  std::vector<std::optional<double>> found(graph.size());
  detail::for_each_component(data, components, [&](const detail::ComponentJob& job) {
    const std::size_t size = job.members.size();
    detail::parallel_tasks((size + share - 1) / share, [&](std::size_t task) {
      std::vector<unsigned char> marks(size);
      const std::size_t end = std::min(size, (task + 1) * share);
      for (std::size_t vertex = task * share; vertex < end; ++vertex) {
        if (wanted[job.members[vertex]]) found[job.members[vertex]] = share_joined(job.graph, vertex, marks);
      }
      meter.add(static_cast<double>((end - task * share) * size));
    });
  });
  return detail::pick(found, words);
}

}  // namespace wordgraph
