#pragma once

#include <string_view>

#include "ladders/query.hpp"
#include "search/layers.hpp"

namespace wordgraph::detail {

// What a ShortestLadders holds.
struct LadderData {
  LadderData(WordGraph source, std::string_view begin, std::string_view end);

  WordGraph holder;
  const GraphData& graph;
  Start start;
  Target target;
  Layers layers;
};

}  // namespace wordgraph::detail
