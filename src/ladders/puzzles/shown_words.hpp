#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "ladders/puzzles/vocabulary.hpp"

namespace wordgraph::detail {

// The name under which a puzzle shows each word, and how strange that name is to a reader. A sound goes by
// the setter's spelling, or else by its most familiar one.
class ShownWords {
 public:
  ShownWords(const GraphData& graph, const PuzzleOptions& options, const Vocabulary& words);

  [[nodiscard]] std::string_view name(WordId id) const {
    const auto found = names_.find(id);
    return found == names_.end() ? graph_.words[id] : found->second;
  }
  [[nodiscard]] std::size_t strangeness(WordId id) const { return strangeness_[id]; }
  [[nodiscard]] bool is_fit(WordId id) const { return words_.fitness[id] == Fitness::fit; }
  [[nodiscard]] int rung_penalty(WordId id) const { return rung_penalties_[id]; }

 private:
  const GraphData& graph_;
  const Vocabulary& words_;
  std::map<WordId, std::string> names_;
  std::vector<std::uint8_t> strangeness_;
  std::vector<std::uint16_t> rung_penalties_;
};

// Such as "read(2)".
inline bool is_variant(std::string_view name) {
  return name.ends_with(')');
}

}  // namespace wordgraph::detail
