#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "graph/graph_data.hpp"

namespace wordgraph::detail {

// Stands for a begin word that is no vertex.
constexpr WordId outsider = ~WordId{0};

// The begin word of a query. The graph's guest takes part only if it is that word.
struct Start {
  // Throws Error for a word that is empty or too long.
  Start(const GraphData& graph, std::string_view typed);

  std::string word;
  std::size_t length = 0;
  WordId id = outsider;
  bool listed = false;
  std::vector<WordId> entrances;  // An outsider's listed neighbours, alphabetically.

  // The words one step on from a vertex or from this begin word, alphabetically. No guest is among them.
  void onward(const GraphData& graph, WordId from, std::vector<WordId>& out) const;
};

}  // namespace wordgraph::detail
