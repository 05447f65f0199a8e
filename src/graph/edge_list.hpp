#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include <wordgraph/work.hpp>

#include "graph/adjacency.hpp"
#include "graph/buckets.hpp"
#include "support/cancel.hpp"

namespace wordgraph::detail {

// Every two words that share a bucket, in alphabetical order.
class EdgeList {
 public:
  // It frees the buckets.
  EdgeList(std::size_t words, std::vector<Buckets> all) : ends_(words + 1), earlier_(words) {
    for (const Buckets& buckets : all) {
      buckets.for_each_edge([&](WordId first, WordId second) {
        ++ends_[first + 1];
        ++earlier_[second];
      });
    }
    std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
    later_.resize(ends_.back());
    for (const Buckets& buckets : all)
      buckets.for_each_edge([&](WordId first, WordId second) { later_[ends_[first]++] = second; });
    all.clear();
  }

  // Calls add(word, later word) once for each, and has the graph's memory ready for that.
  template <class Add>
  void add_each_to(BoostGraph& graph, const Progress& progress, Add add) {
    reserve_edges(graph, later_.size());
    for (std::uint32_t word = 0, start = 0; word < earlier_.size(); start = ends_[word++]) {
      reserve_neighbors(graph, word, earlier_[word] + ends_[word] - start);
      if (ends_[word] - start > 1) std::sort(later_.data() + start, later_.data() + ends_[word]);
    }
    const std::span<const WordId> later = later_;
    for (std::uint32_t word = 0, edge = 0; word < earlier_.size(); ++word) {
      if (word % 4096 == 0) stop_if_cancelled();
      if (word % 4096 == 0 && progress) progress(edge / (static_cast<double>(later.size()) + 1));
      for (const std::uint32_t first = edge, end = ends_[word]; edge < end; ++edge) {
        if (edge > first && later[edge] == later[edge - 1]) continue;  // Two moves may share an edge.
        // The far ends lie all over memory: fetch a vertex well ahead, and then its edge list.
        if (edge + 16 < later.size()) {
          prefetch_vertex(graph, later[edge + 16]);
          prefetch_neighbors(graph, later[edge + 8], boost::out_degree(later[edge + 8], graph));
        }
        add(word, later[edge]);
      }
    }
  }

 private:
  std::vector<std::uint32_t> ends_;     // Of each word's later neighbours.
  std::vector<std::uint32_t> earlier_;  // How many earlier ones it has.
  std::vector<WordId> later_;
};

}  // namespace wordgraph::detail
