#pragma once

#include <functional>

#include "support/helpers.hpp"

namespace wordgraph::test {

struct Question {
  const WordGraph& graph;
  const oracle::Moves& moves;
  const Words& words;  // The listed ones, commonest first.
  const std::string& begin;
  oracle::Graph expected;  // Of those and the begin word.
};

// With each mix of moves, from listed and unlisted words, on a graph without a begin word and on one with
// its own, which must help no other. The oracle's cost decides the number of words.
inline void for_each_question(std::size_t tries, const std::vector<oracle::Moves>& mixes,
                              const std::function<void(const Question&)>& ask) {
  unsigned seed = 0;
  for (const oracle::Moves& moves : mixes) {
    const Words all = oracle::random_words(++seed, {"a", "c", "é"}, 2, 3, tries);
    const Words words(all.begin() + 2, all.end());
    for (const std::optional<std::string>& unlisted : {std::optional<std::string>(), {all[0]}}) {
      const WordGraph graph = graph_of(words, {.begin = unlisted, .moves = moves});
      for (const std::string& begin : std::span(all).first(3)) {
        Words with_begin = words;
        with_begin.push_back(begin);
        ask({graph, moves, words, begin, oracle::graph(with_begin, moves)});
      }
    }
  }
}

}  // namespace wordgraph::test
