#include "ladders/puzzles/chain_words.hpp"

#include <set>

#include "words/allowed_letters.hpp"
#include "words/builtin/english.hpp"
#include "words/english_lengths.hpp"
#include "words/phonics.hpp"

namespace wordgraph::detail {
namespace {

std::set<std::string> letters_in_focus(const ListData& list, const std::vector<std::string>& typed) {
  std::set<std::string> focus;
  if (!list.decodable || list.sounds) {
    for (const std::string& one : typed) {
      for (std::string& letter : letters_typed_as(list, one, option("focus")))
        focus.insert(std::move(letter));
    }
    return focus;
  }
  const std::vector<std::string> taught = Phonics(list.options.taught).taught();
  for (const std::string& grapheme : Phonics(typed).taught()) {
    if (std::ranges::count(taught, grapheme) == 0)
      throw Failure(in_quotes(grapheme) + " of " + option("focus") + " is not among the graphemes of " +
                    option("taught") + "; add it there");
    focus.insert(grapheme);
  }
  return focus;
}

}  // namespace

ChainWords::ChainWords(const GraphData& graph, const ChainOptions& options)
    : vocabulary(graph, as_puzzle_options(options.words)),
      shown(graph, as_puzzle_options(options.words), vocabulary),
      penalties(graph, shown, options.seed),
      is_easy(graph.words.size()),
      is_in_focus(graph.words.size()),
      surplus(graph.words.size()),
      vowel_sounds(graph.words.size()) {
  const ListData& list = Access::data(graph.list);
  const std::set<std::string> focus = letters_in_focus(list, options.focus);
  const Phonics phonics(list.options.taught);
  EnglishLengths english(list);
  std::vector<std::string> letters;
  for (WordId id = 0; id < graph.words.size(); ++id) {
    if (graph.degree(id) == 0 || (!may_show(id) && id != vocabulary.begin)) continue;
    // A teacher's own words need no judging.
    const bool is_judged = !options.words.common && english.has_everyday_words(graph.words.length(id));
    is_easy[id] = is_judged ? is_young_word(shown.name(id)) : !penalties.is_strange(id);
    const std::string word = list.decodable ? folded(shown.name(id)) : "";
    const auto decoded = list.decodable ? find_word(*list.decodable, word) : std::nullopt;
    if (decoded) surplus[id] = std::abs(list.decodable->lengths[*decoded] - 3);
    if (decoded && !list.sounds && (word.find("oo") < word.size() || word.find("ow") < word.size()))
      vowel_sounds[id] = static_cast<std::uint8_t>(1 + list.decodable->places[*decoded]);
    if (focus.empty()) continue;
    list.segmenter.split(graph.words.spelling(id), letters);
    if (decoded && !list.sounds) letters = phonics.graphemes_of(word);
    is_in_focus[id] =
        std::ranges::any_of(letters, [&](const std::string& one) { return focus.contains(one); });
  }
}

}  // namespace wordgraph::detail
