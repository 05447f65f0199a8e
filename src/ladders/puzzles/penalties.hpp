#pragma once

#include <cstdint>
#include <vector>

#include "ladders/puzzles/shown_words.hpp"
#include "support/hashing.hpp"
#include "words/strangeness.hpp"

namespace wordgraph::detail {

// What makes one puzzle worse than another, in points. They order puzzles, and never rule one out.
class Penalties {
 public:
  Penalties(const GraphData& graph, const ShownWords& shown, std::uint64_t seed);

  // So that another year begins with other words. Comes before any question.
  void note_earlier_end(WordId id) { was_an_end_[id] = true; }

  int of_end(WordId id) { return end_facts(id).penalty; }
  [[nodiscard]] int of_rung(WordId id) const { return shown_.rung_penalty(id); }
  [[nodiscard]] bool is_strange(WordId id) const { return shown_.strangeness(id) == strangest; }
  // Beyond that of each end.
  int of_pair(WordId first, WordId second, int steps);
  // Decides among equals, by the seed and the words' bytes alone, so that every platform draws the same.
  std::uint64_t tie_break(WordId id, std::uint64_t salt = 0) {
    return scramble(end_facts(id).hash + scramble(seed_) + salt);
  }

 private:
  // Worked out once, since every search meets thousands of ends.
  struct EndFacts {
    std::uint64_t hash;
    std::size_t first_letter;
    std::uint16_t length;
    bool looks_inflected;
    int penalty;
  };

  EndFacts end_facts(WordId id) { return places_[id] == 0 ? learn_end(id) : facts_[places_[id] - 1]; }
  EndFacts learn_end(WordId id);

  const GraphData& graph_;
  const ShownWords& shown_;
  std::uint64_t seed_;
  std::vector<bool> was_an_end_;
  Alphabet alphabet_;
  std::vector<std::uint32_t> places_;  // Of each word among the facts, from 1.
  std::vector<EndFacts> facts_;
  std::vector<std::uint32_t> letters_;
};

}  // namespace wordgraph::detail
