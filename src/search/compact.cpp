#include "search/compact.hpp"

namespace wordgraph::detail {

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

}  // namespace wordgraph::detail
