#include "ladders/puzzles/vocabulary.hpp"

#include <algorithm>

#include "words/builtin/english.hpp"
#include "words/missing_words.hpp"

namespace wordgraph::detail {
namespace {

// With sounds, a spelling stands for all its pronunciations.
void mark_word(const GraphData& graph, std::string_view typed, std::vector<bool>& marks) {
  const std::string word = graph.list.normalize(typed);
  const std::optional<Sounds>& sounds = Access::data(graph.list).sounds;
  std::string name = word;
  for (int variant = 2; variant == 2 || (sounds && sounds->find(name) != nullptr); ++variant) {
    if (const auto id = graph.words.find(name)) marks[*id] = true;
    name = word + '(' + std::to_string(variant) + ')';
  }
}

std::vector<bool> marks_of(const GraphData& graph, const std::vector<std::string>& words) {
  std::vector<bool> marks(graph.words.size());
  for (const std::string& word : words) mark_word(graph, word, marks);
  return marks;
}

std::vector<bool> common_words(const GraphData& graph, const PuzzleOptions& options) {
  if (options.common && options.common_builtin)
    throw Failure(option("common") + " and " + option("common-builtin") + " exclude each other; give one");
  const ListData& own = Access::data(graph.list);
  const WordList source = options.common_builtin ? builtin_words() : options.common.value_or(graph.list);
  const ListData& list = Access::data(source);
  const bool goes_by_level = list.builtin && !options.common && !options.common_top;
  const std::vector<bool> top = options.common_top ? commonest_words(list.words, *options.common_top)
                                                   : std::vector<bool>(list.words.size(), true);
  std::vector<bool> common(graph.words.size());
  for (std::uint32_t index = 0; index < top.size(); ++index) {
    const std::uint32_t place = list.words.places[index];
    if (!top[index] || (goes_by_level && level_of(place) > common_level)) continue;
    if (options.common_builtin && is_unfit_for_puzzles(place)) continue;
    if (&list == &own) {
      common[graph.words.id_at(index)] = true;
    } else if (const auto id = graph.words.find(graph.list.normalize(list.words[index]))) {
      common[*id] = true;
    }
  }
  for (std::uint32_t index = 0; own.builtin && index < own.words.size(); ++index) {
    if (is_unfit_for_puzzles(own.words.places[index])) common[graph.words.id_at(index)] = false;
  }
  return common;
}

}  // namespace

Vocabulary::Vocabulary(const GraphData& graph, const PuzzleOptions& options)
    : begin(graph.words.begin()),
      rungs(common_words(graph, options)),
      ends(options.ends ? marks_of(graph, *options.ends) : rungs) {
  if (options.target) {
    if (!graph.list.contains(*options.target))
      throw Failure("no puzzle can end there: " + why_missing(graph.list, *options.target));
    target = graph.words.find(graph.list.normalize(*options.target));
  }
  const std::vector<bool> hidden = marks_of(graph, options.hidden);
  for (const std::optional<WordId> fixed : {begin, target}) {
    if (!fixed || !hidden[*fixed]) continue;
    throw Failure(in_quotes(graph.words[*fixed]) + " ends every puzzle, so " + option("hide") +
                  " cannot hide it; take it out of that list");
  }
  for (WordId id = 0; id < hidden.size(); ++id) {
    if (hidden[id]) rungs[id] = ends[id] = false;
  }
}

}  // namespace wordgraph::detail
