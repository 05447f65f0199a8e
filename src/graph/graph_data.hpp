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

  // What earlier questions worked out, and their scratch space. It must not refer to this GraphData.
  template <class Kept>
  Kept& kept() const {
    return memory_->attachments.get<Kept>();
  }
  // For a graph of the same vertices and moves.
  void share_edges(const GraphData& other) {
    adjacency = other.adjacency;
    memory_ = other.memory_;
  }

  [[nodiscard]] std::size_t degree(WordId id) const;
  void neighbors(WordId id, std::vector<WordId>& out) const;
  // Both are found on first use. In the second, an unlisted begin word joins nothing and is in no component.
  [[nodiscard]] const Components& components() const;
  [[nodiscard]] const Components& listed_components() const;

 private:
  struct Memory {
    Attachments attachments;
    Lazy<Components> components;
    Lazy<Components> listed_components;
  };
  std::shared_ptr<const Memory> memory_ = std::make_shared<Memory>();
};

// The same list and moves with this begin word. Unless a word comes or goes, it shares the edges and all that
// is known of them.
WordGraph with_begin_word(const WordGraph& graph, const std::string& begin);

// A graph of the same vertices that has this move among others: `graph` itself, or one that is then kept with
// it.
const GraphData& with_move(const GraphData& graph, Move move);

// The graph of the same list without --length and --shape, against which norms are measured: `graph` itself,
// or one that is then kept with it. Throws Error if the other lengths were not read.
const WordGraph& with_all_lengths(const WordGraph& graph);

// Throws Error, saying why, for a word that the graph lacks.
WordId required_word(const WordGraph& graph, std::string_view word);

}  // namespace wordgraph::detail
