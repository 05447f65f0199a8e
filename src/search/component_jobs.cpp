#include "search/component_jobs.hpp"

#include <algorithm>

#include "support/parallel.hpp"

namespace wordgraph::detail {

void for_each_component(const Components& all, std::span<const std::uint32_t> chosen,
                        const std::function<void(const ComponentJob&)>& work) {
  constexpr std::size_t words_per_task = 2048;
  std::vector<std::size_t> ends{0};
  std::size_t words = words_per_task;
  for (std::size_t at = 0; at < chosen.size() && all[chosen[at]].size() > 1; ++at) {
    if (words >= words_per_task) {
      ends.push_back(at);
      words = 0;
    }
    words += all[chosen[at]].size();
    ends.back() = at + 1;
  }
  parallel_tasks(ends.size() - 1, [&](std::size_t task) {
    BitSearch search;
    for (std::size_t at = ends[task]; at < ends[task + 1]; ++at) {
      work({at, all[chosen[at]], CompactGraph::of(all, chosen[at]), search});
    }
  });
}

double squared_sizes(const Components& all, std::span<const std::uint32_t> chosen) {
  double sum = 0;
  for (const std::uint32_t index : chosen) {
    const auto size = static_cast<double>(all[index].size());
    if (size > 1) sum += size * size;
  }
  return sum;
}

AskedWords::AskedWords(const Components& all, std::span<const WordId> words) {
  std::vector<std::uint64_t> keys;
  for (std::uint32_t row = 0; row < words.size(); ++row) {
    const std::uint32_t index = all.index_of.at(words[row]);
    if (all[index].size() > 1) keys.push_back(std::uint64_t{index} << 32U | row);
  }
  std::sort(keys.begin(), keys.end());
  words_.reserve(keys.size());
  for (const std::uint64_t key : keys) {
    const auto index = static_cast<std::uint32_t>(key >> 32U);
    const auto row = static_cast<std::uint32_t>(key);
    if (components_.empty() || components_.back() != index) {
      components_.push_back(index);
      starts_.push_back(static_cast<std::uint32_t>(words_.size()));
    }
    words_.push_back({all.rank_of[words[row]], row});
  }
  starts_.push_back(static_cast<std::uint32_t>(words_.size()));
}

}  // namespace wordgraph::detail
