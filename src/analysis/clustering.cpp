// Marks a word's neighbours and counts the marks around each. Boost's clustering_coefficient looks up
// every pair of neighbours instead, which is cubic in the degree.
#include <algorithm>

#include <wordgraph/analysis.hpp>

#include "analysis/measure.hpp"
#include "search/component_jobs.hpp"
#include "support/parallel.hpp"

namespace wordgraph {
namespace {

std::optional<double> share_joined(const detail::CompactGraph& graph, std::size_t vertex,
                                   std::vector<unsigned char>& marks) {
  const std::uint64_t degree = graph[vertex].size();
  if (degree < 2) return std::nullopt;
  if (graph.is_complete()) return 1;
  std::uint64_t joined = 0;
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
  const detail::Components& all = detail::Access::data(graph).components();
  const detail::AskedWords asked(all, words);
  detail::ProgressMeter meter(progress, squared_sizes(all, asked.components()));
  std::vector<std::optional<double>> found(words.size());
  for_each_component(all, asked.components(), [&](const detail::ComponentJob& job) {
    const std::size_t size = job.members.size();
    const std::span<const detail::AskedWords::Word> here = asked.in(job);
    detail::parallel_tasks((here.size() + share - 1) / share, [&](std::size_t task) {
      std::vector<unsigned char> marks(size);
      const auto part = here.subspan(task * share, std::min(share, here.size() - task * share));
      for (const auto& word : part) found[word.row] = share_joined(job.graph, word.rank, marks);
      meter.add(detail::squared(size) * static_cast<double>(part.size()) / static_cast<double>(here.size()));
    });
  });
  return found;
}

detail::MeasureValues detail::measure_clustering(const Subjects& subjects, const MeasureOptions& options) {
  return [&subjects,
          of_vertices = clustering(subjects.graph, subjects.vertices(), options.progress)](std::size_t row) {
    if (subjects.id(row) != no_vertex) return Cell(of_vertices[subjects.place(row)]);
    std::vector<WordId> around;
    if (!subjects.neighbors(row, subjects.data, around) || around.size() < 2) return Cell();
    double joined = 0;
    std::vector<WordId> others;
    for (const WordId neighbor : around) {
      subjects.data.neighbors(neighbor, others);
      for (const WordId other : others)
        joined += std::binary_search(around.begin(), around.end(), other) ? 1 : 0;
    }
    return Cell(joined / static_cast<double>(std::uint64_t{around.size()} * (around.size() - 1)));
  };
}

}  // namespace wordgraph
