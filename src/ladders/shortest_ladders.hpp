#pragma once

#include <string_view>

#include "ladders/query.hpp"
#include "search/layers.hpp"

namespace wordgraph::detail {

// What a ShortestLadders holds.
struct LadderData {
  // Looks the words up, and leaves the layers empty.
  LadderData(WordGraph source, std::string_view begin, std::string_view end);

  WordGraph holder;
  const GraphData& graph;
  Start start;
  Target target;
  Layers layers;
  std::optional<std::uint64_t> cost;
};

// Throws Error if a list of these options and moves has no such cost.
void check_cost(Cost cost, const ReadOptions& read, const MoveSet& moves);

}  // namespace wordgraph::detail
