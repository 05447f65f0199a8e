#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <wordgraph/puzzles.hpp>

#include "graph/graph_data.hpp"
#include "words/builtin/unfit_words.hpp"

namespace wordgraph::detail {

// Throws Error if the common words are to come from two places. Their list need not have been read yet.
void check_common_words(bool has_list, const PuzzleOptions& options);

WordChoice as_word_choice(const PuzzleOptions& options);
PuzzleOptions as_puzzle_options(const WordChoice& choice, std::uint64_t seed = 1);

// The words that puzzles may show, by WordId.
struct Vocabulary {
  // Whether the graph's begin word begins every puzzle.
  enum class Ends { from_graph, free };

  // Throws Error for options that contradict each other.
  Vocabulary(const GraphData& graph, const PuzzleOptions& options, Ends fixing = Ends::from_graph);

  // A sentence on a word that is no rung, or no end.
  [[nodiscard]] Message why_not_shown(const GraphData& graph, WordId id, bool as_end = false) const;

  std::optional<WordId> begin;  // Fixed ends.
  std::optional<WordId> target;
  std::vector<bool> rungs;
  std::vector<bool> ends;  // Those across from a fixed end, or else both.
  std::vector<bool> hidden;
  std::vector<Fitness>
      fitness;  // Of the words that could be shown otherwise. With leave to offend, all are fit.
  bool has_own_ends;
  std::map<WordId, std::string> names;  // Of sounds that the setter spelled, as they were spelled.
};

}  // namespace wordgraph::detail
