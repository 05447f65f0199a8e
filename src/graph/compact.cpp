#include "graph/compact.hpp"

#include "graph/bit_search.hpp"
#include "support/parallel.hpp"

namespace wordgraph::detail {

void CompactGraph::copy(const Components& components, std::uint32_t index) {
  const auto [start, size] = components.extents[index];
  const std::span<const std::uint32_t> arc_starts = std::span(components.arc_starts).subspan(start, size + 1);
  targets.assign(components.arcs.begin() + arc_starts.front(), components.arcs.begin() + arc_starts.back());
  starts.assign(arc_starts.begin(), arc_starts.end());
  for (std::uint32_t& arc : starts) arc -= arc_starts.front();
}

void CompactGraph::search(std::uint32_t source, std::vector<int>& steps,
                          std::vector<std::uint32_t>& order) const {
  steps.assign(size(), -1);
  order.resize(size() + 1);
  steps[source] = 0;
  order[0] = source;
  for (std::uint32_t head = 0, tail = 1; head < tail; ++head) {
    const int further = steps[order[head]] + 1;
    // Whether a neighbour is new cannot be predicted, so there is no branch on it.
    for (const std::uint32_t other : (*this)[order[head]]) {
      const int is_new = steps[other] >> 31;
      order[tail] = other;
      tail -= static_cast<std::uint32_t>(is_new);
      steps[other] += (further + 1) & is_new;
    }
  }
  order.pop_back();
}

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
