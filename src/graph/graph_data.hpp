#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include <wordgraph/graph.hpp>

#include "graph/components.hpp"
#include "graph/graph_plan.hpp"
#include "support/access.hpp"
#include "support/lazy.hpp"

namespace wordgraph::detail {

// The Boost graph, defined in adjacency.hpp so that few files have to parse Boost.Graph.
struct Adjacency;

// Words are numbered alphabetically and each word's neighbours are stored in that order. Ties
// everywhere break alphabetically because of it.
struct GraphData : GraphPlan {
  using GraphPlan::GraphPlan;

  std::shared_ptr<const Adjacency> adjacency;
  Attachments kept;  // What earlier questions worked out, and their scratch space.

  [[nodiscard]] std::size_t degree(WordId id) const;
  void neighbors(WordId id, std::vector<WordId>& out) const;
  // Both are found on first use. In the second, the guest joins nothing and is in no component.
  [[nodiscard]] const Components& components() const;
  [[nodiscard]] const Components& listed_components() const;

 private:
  Lazy<Components> components_;
  Lazy<Components> listed_components_;
};

// The same list and moves with this begin word. It shares the edges unless a word comes or goes.
WordGraph with_begin_word(const WordGraph& graph, const std::string& begin);

// Throws Error, saying why, for a word that the graph lacks.
WordId required_word(const WordGraph& graph, std::string_view word);

}  // namespace wordgraph::detail
