#include "ladders/puzzles/shown_words.hpp"

#include <tuple>

#include "words/builtin/english.hpp"
#include "words/strangeness.hpp"

namespace wordgraph {
namespace detail {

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

}  // namespace detail

std::vector<std::string> lesson_names(const WordGraph& graph, const WordChoice& choice) {
  using namespace detail;
  const PuzzleOptions options = as_puzzle_options(choice);
  const Vocabulary words(Access::data(graph), options, Vocabulary::Ends::free);
  const ShownWords shown(Access::data(graph), options, words);
  const bool takes_all = !choice.common && !choice.common_top && !choice.common_builtin;
  std::vector<std::string> names(graph.size());
  for (WordId id = 0; id < graph.size(); ++id) {
    const bool is_familiar = !choice.common_builtin || strangeness_in_english(shown.name(id)) <= 1 ||
                             is_young_word(shown.name(id));
    if (takes_all && !words.hidden[id]) names[id] = graph.word(id);
    if (!takes_all && words.rungs[id] && shown.is_fit(id) && is_familiar) names[id] = shown.name(id);
  }
  return names;
}

}  // namespace wordgraph
