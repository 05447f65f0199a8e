#pragma once

#include <utility>

#include <wordgraph/graph.hpp>

#include "graph/moves/move_rule.hpp"
#include "graph/vertex_words.hpp"

namespace wordgraph::detail {

// What a graph is built from. Cheap to make: it settles the vertices and the moves, but finds no edge.
struct GraphPlan {
  GraphPlan(WordList listed, BuildOptions chosen)
      : list(std::move(listed)),
        options(std::move(chosen)),
        moves(options.moves),
        words(list, options.begin) {}

  WordList list;
  BuildOptions options;
  MoveSet moves;
  VertexWords words;

  [[nodiscard]] const Segmenter& segmenter() const { return Access::data(list).segmenter; }

  // Of a normalised word, listed or not.
  [[nodiscard]] std::string_view spelling(std::string_view word) const {
    return spelling_of(Access::data(list), word);
  }

  // The length that a word's component shares, unless a move changes length.
  [[nodiscard]] std::optional<std::size_t> group_of(WordId id) const {
    return moves.changes_length() ? std::nullopt : std::optional(words.length(id));
  }
};

// step_between, which needs no edges.
std::optional<Step> planned_step(const GraphPlan& plan, std::string_view from, std::string_view to);

}  // namespace wordgraph::detail
