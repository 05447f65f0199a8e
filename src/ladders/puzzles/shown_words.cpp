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

namespace {

// Of a sound's names, one that a child knows and that is said in no other way: "red" before "read".
std::string plainest_name(const WordList& list, std::string_view usual, Strangeness& judge) {
  std::vector<std::string> names = Access::data(list).options.homophones == Homophones::merge
                                       ? list.homophones_of(usual)
                                       : std::vector<std::string>();
  if (names.empty()) return std::string(usual);
  std::erase_if(names, [&](const std::string& name) {
    return judge.fitness(name, list.length_of(name)) != Fitness::fit;
  });
  names.emplace(names.begin(), usual);
  return *std::ranges::max_element(names, {}, [&](const std::string& name) {
    return !is_young_word(name) ? 0 : list.contains(name + "(2)") || list.was_removed(name + "(2)") ? 1 : 2;
  });
}

}  // namespace
}  // namespace detail

std::vector<std::string> lesson_names(const WordGraph& graph, const WordChoice& choice) {
  using namespace detail;
  const PuzzleOptions options = as_puzzle_options(choice);
  const Vocabulary words(Access::data(graph), options, Vocabulary::Ends::free);
  const ShownWords shown(Access::data(graph), options, words);
  const WordList list = graph.list();
  Strangeness judge(list);
  const bool takes_all = !choice.common && !choice.common_top && !choice.common_builtin;
  std::vector<std::string> names(graph.size());
  for (WordId id = 0; id < graph.size(); ++id) {
    const std::string name =
        choice.common_builtin ? plainest_name(list, shown.name(id), judge) : std::string(shown.name(id));
    const bool is_familiar = !choice.common_builtin || is_young_word(name) ||
                             (name.size() > 2 && strangeness_in_english(name) == 0);
    if (takes_all && !words.hidden[id]) names[id] = graph.word(id);
    if (!takes_all && words.rungs[id] && shown.is_fit(id) && is_familiar) names[id] = name;
  }
  return names;
}

}  // namespace wordgraph
