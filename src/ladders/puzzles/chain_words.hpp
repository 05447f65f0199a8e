#pragma once

#include <vector>

#include "ladders/puzzles/penalties.hpp"

namespace wordgraph::detail {

// What chains know of each word, by WordId.
struct ChainWords {
  ChainWords(const GraphData& graph, const ChainOptions& options);

  [[nodiscard]] bool may_show(WordId id) const { return vocabulary.rungs[id] && shown.is_fit(id); }

  Vocabulary vocabulary;
  ShownWords shown;
  Penalties penalties;
  std::vector<bool> is_easy;  // A young child knows it, as far as anything tells.
  std::vector<bool> is_in_focus;
};

}  // namespace wordgraph::detail
