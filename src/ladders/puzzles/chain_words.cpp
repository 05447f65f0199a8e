#include "ladders/puzzles/chain_words.hpp"

#include <set>

#include "words/allowed_letters.hpp"
#include "words/builtin/english.hpp"
#include "words/english_lengths.hpp"

namespace wordgraph::detail {

ChainWords::ChainWords(const GraphData& graph, const ChainOptions& options)
    : vocabulary(graph, as_puzzle_options(options.words)),
      shown(graph, as_puzzle_options(options.words), vocabulary),
      penalties(graph, shown, options.seed),
      is_easy(graph.words.size()),
      is_in_focus(graph.words.size()) {
  const ListData& list = Access::data(graph.list);
  std::set<std::string> focus;
  for (const std::string& typed : options.focus) {
    for (std::string& letter : letters_typed_as(list, typed, option("focus")))
      focus.insert(std::move(letter));
  }
  EnglishLengths english(list);
  std::vector<std::string> letters;
  for (WordId id = 0; id < graph.words.size(); ++id) {
    if (graph.degree(id) == 0 || (!may_show(id) && id != vocabulary.begin)) continue;
    // A teacher's own words need no judging.
    const bool is_judged = !options.words.common && english.has_everyday_words(graph.words.length(id));
    is_easy[id] = is_judged ? is_young_word(shown.name(id)) : !penalties.is_strange(id);
    if (focus.empty()) continue;
    list.segmenter.split(graph.words.spelling(id), letters);
    is_in_focus[id] =
        std::ranges::any_of(letters, [&](const std::string& one) { return focus.contains(one); });
  }
}

}  // namespace wordgraph::detail
