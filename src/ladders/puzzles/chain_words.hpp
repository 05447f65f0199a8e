#pragma once

#include <vector>

#include "ladders/puzzles/penalties.hpp"

namespace wordgraph::detail {

// What chains know of each word, by WordId.
struct ChainWords {
  ChainWords(const GraphData& graph, const ChainOptions& options);

  [[nodiscard]] bool may_show(WordId id) const { return vocabulary.rungs[id] && shown.is_fit(id); }
  // As in "root" and "foot", where a sound changes although its letters stay.
  [[nodiscard]] bool is_tricky_step(WordId from, WordId to) const {
    return vowel_sounds[from] * vowel_sounds[to] == 2;
  }

  Vocabulary vocabulary;
  ShownWords shown;
  Penalties penalties;
  std::vector<bool> is_easy;  // A young child knows it, as far as anything tells.
  std::vector<bool> is_in_focus;
  std::vector<int> surplus;                // The graphemes by which it misses a beginner's three.
  std::vector<std::uint8_t> vowel_sounds;  // Which of its two sounds an oo or ow has, from 1; or 0.
};

}  // namespace wordgraph::detail
