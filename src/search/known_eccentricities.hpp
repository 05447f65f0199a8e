#pragma once

#include <atomic>
#include <span>
#include <vector>

#include <wordgraph/work.hpp>

#include "graph/graph_data.hpp"

namespace wordgraph::detail {

// The eccentricities of a graph's words, each worked out once and then kept with the graph.
class KnownEccentricities {
 public:
  explicit KnownEccentricities(const GraphData& graph);

  void learn_words(std::span<const WordId> words, const Progress& progress);
  // Those in components of at least `min_size` words.
  void learn_components(std::size_t min_size, const Progress& progress);

  // Of a word that was learnt. Throws std::out_of_range for a bad id.
  int operator[](WordId id) const { return values_.at(id).load(std::memory_order_relaxed); }

 private:
  const Components& components_;
  // 0 while unknown, and for an isolated word. Threads that race store the same numbers.
  std::vector<std::atomic<int>>& values_;
};

}  // namespace wordgraph::detail
