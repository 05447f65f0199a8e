#include "search/component_jobs.hpp"

#include "support/parallel.hpp"

namespace wordgraph::detail {

void for_each_component(const GraphData& graph, std::span<const std::uint32_t> components,
                        const std::function<void(const ComponentJob&)>& work) {
  constexpr std::size_t words_per_task = 2048;
  const Components& all = graph.components();
  std::vector<std::size_t> ends{0};
  std::size_t words = words_per_task;
  for (std::size_t at = 0; at < components.size() && all[components[at]].size() > 1; ++at) {
    if (words >= words_per_task) {
      ends.push_back(at);
      words = 0;
    }
    words += all[components[at]].size();
    ends.back() = at + 1;
  }
  parallel_tasks(ends.size() - 1, [&](std::size_t task) {
    CompactGraph compact;
    BitSearch search;
    for (const std::uint32_t index : components.subspan(ends[task], ends[task + 1] - ends[task])) {
      compact.copy(all, index);
      work({index, all[index], compact, search});
    }
  });
}

double squared_sizes(const GraphData& graph, std::span<const std::uint32_t> components) {
  double sum = 0;
  for (const std::uint32_t index : components) {
    const auto size = static_cast<double>(graph.components()[index].size());
    if (size > 1) sum += size * size;
  }
  return sum;
}

}  // namespace wordgraph::detail
