#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "graph/graph_data.hpp"
#include "search/start.hpp"

namespace wordgraph::detail {

constexpr int unreached = -1;

struct SearchLimits {
  int steps = std::numeric_limits<int>::max();
  std::optional<WordId> target{};  // Stop once it is found; all nearer words are found by then.
  // Is shown all vertices at one distance before the search goes beyond them, and may end it there.
  std::function<bool(std::span<const WordId>)> is_enough{};
};

// Boost's breadth-first search on the Boost graph, with distance and predecessor recorders: the main
// path. Its arrays are borrowed from the graph and cleaned after use, so a run costs what it touches.
class BreadthFirst {
 public:
  explicit BreadthFirst(const GraphData& graph);
  BreadthFirst(const BreadthFirst&) = delete;
  BreadthFirst& operator=(const BreadthFirst&) = delete;
  ~BreadthFirst();

  // Through every vertex, as measures are taken.
  void run(WordId source, const SearchLimits& limits = {});
  // Through listed words only, as ladders go.
  void run(const Start& start, const SearchLimits& limits = {});

  // The source, which may be no_vertex.
  [[nodiscard]] WordId source() const { return source_; }
  [[nodiscard]] int steps(WordId id) const { return id == source_ ? 0 : arrays_.steps[id]; }
  // The vertices reached, nearest first.
  [[nodiscard]] std::span<const WordId> reached() const { return arrays_.reached; }
  // The alphabetically first shortest ladder to a word that was reached.
  [[nodiscard]] std::vector<WordId> path_to(WordId id) const;

 private:
  struct Arrays {
    std::vector<int> steps;
    std::vector<WordId> previous;
    std::vector<WordId> reached;
  };

  void search(std::span<const WordId> seeds, WordId barred, const SearchLimits& limits);
  void clean();

  const GraphData& graph_;
  Pool<Arrays>& pool_;
  Arrays arrays_;
  WordId source_ = no_vertex;
  bool has_run_ = false;
};

}  // namespace wordgraph::detail
