#include "ladders/puzzles/shown_words.hpp"

#include <tuple>

#include "words/strangeness.hpp"

namespace wordgraph::detail {

ShownWords::ShownWords(const GraphData& graph, const PuzzleOptions& options, const Vocabulary& words)
    : graph_(graph),
      words_(words),
      names_(words.names),
      strangeness_(graph.words.size()),
      rung_penalties_(graph.words.size()) {
  Strangeness strangeness(graph.list, options.common);
  const ListData& list = Access::data(graph.list);
  const bool has_several_names = list.sounds && !graph.words.has_twins();
  for (WordId id = 0; id < graph.words.size(); ++id) {
    if (graph.degree(id) == 0) continue;
    int least = strangeness.of(name(id), graph.words.length(id));
    if (has_several_names && !names_.contains(id)) {
      for (const std::string& other : graph.list.homophones_of(graph.words[id])) {
        const int own = strangeness.of(other, graph.words.length(id));
        if (own < least && !is_variant(other) &&
            (options.allow_offensive || strangeness.fitness(other, graph.words.length(id)) == Fitness::fit))
          std::tie(least, names_[id]) = std::pair(own, other);
      }
    }
    strangeness_[id] = static_cast<std::uint8_t>(least);
    rung_penalties_[id] = static_cast<std::uint16_t>(
        detail::rung_penalty(least, std::max(words.fitness[id], Fitness::grim), name(id)));
  }
}

}  // namespace wordgraph::detail
