#pragma once

#include <boost/graph/properties.hpp>

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "graph/graph_data.hpp"

namespace wordgraph::detail {

constexpr int unreached = -1;

struct SearchLimits {
  int steps = std::numeric_limits<int>::max();
  std::optional<WordId> target{};  // Stop once it is found; all nearer words are found by then.
};

// Boost's breadth-first search on the Boost graph, with distance and predecessor recorders: the main
// path. A later run resets only what the one before touched.
class BreadthFirst {
 public:
  explicit BreadthFirst(const GraphData& graph);

  void run(WordId source, const SearchLimits& limits = {});

  [[nodiscard]] int steps(WordId id) const { return steps_[id]; }
  // The words reached, nearest first.
  [[nodiscard]] std::span<const WordId> reached() const { return reached_; }
  // The alphabetically first shortest ladder to a word that was reached.
  [[nodiscard]] std::vector<WordId> path_to(WordId id) const;

 private:
  const GraphData& graph_;
  std::vector<int> steps_;
  std::vector<WordId> previous_;
  std::vector<boost::default_color_type> colors_;
  std::vector<WordId> reached_;
};

}  // namespace wordgraph::detail
