#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <wordgraph/ladders.hpp>

#include "graph/graph_data.hpp"

namespace wordgraph::detail {

// A begin word and a target, looked up in a graph that holds the begin word.
struct Query {
  Query(const WordGraph& holder, WordId from, std::string_view to);

  WordGraph graph;
  WordId begin;
  std::string spelled;           // The target.
  std::optional<WordId> target;  // Missing unless it is listed and of a length in reach.
  Status unanswered;             // The status if no search finds the target.

  // A sentence on that status.
  [[nodiscard]] Message why_unanswered() const;
};

Ladder spelled_out(const WordGraph& graph, std::span<const WordId> path);

}  // namespace wordgraph::detail
