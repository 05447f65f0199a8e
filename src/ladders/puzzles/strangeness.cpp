// A ranked list speaks for itself. Where the list is English, the built-in levels speak too, and keep names
// and offensive words, which they lack, from passing for everyday ones.
#include "ladders/puzzles/strangeness.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "words/builtin/english.hpp"
#include "words/ranks.hpp"

namespace wordgraph::detail {
namespace {

// The ranks within a length up to which words are everyday, familiar and known.
constexpr std::array<std::size_t, strangest> last_ranks{300, 600, 1500};

int strangeness_in_english(const WordPool& english, std::string_view word) {
  const std::optional<std::uint32_t> index = find_word(english, without_variant(word));
  if (!index || is_unfit_for_puzzles(english.places[*index])) return strangest;
  const std::uint32_t place = english.places[*index];
  return place < everyday_places ? 0 : place < familiar_places ? 1 : level_of(place) <= common_level ? 2 : 3;
}

// The lengths of which the list has most everyday English words. Names of sounds go by all lengths.
LengthSet english_lengths(const ListData& list, const WordPool& english) {
  std::array<int, max_letters + 1> votes{};
  for (std::uint32_t index = 0; index < english.size(); ++index) {
    if (english.places[index] >= everyday_places) continue;
    const std::string_view word = english[index];
    const auto holds = [&](const Removed& removed) { return find_word(removed.words, word).has_value(); };
    const bool was_read = list.sounds ? list.sounds->find(word) != nullptr
                                      : find_word(list.words, word).has_value() ||
                                            std::any_of(list.removed.begin(), list.removed.end(), holds);
    votes[list.sounds ? 0 : english.lengths[index]] += was_read ? 1 : -1;
  }
  LengthSet lengths;
  for (std::size_t length = 1; length <= max_letters; ++length)
    lengths[length] = votes[list.sounds ? 0 : length] > 0;
  return lengths;
}

// The list whose order tells common words from rare ones, if there is one.
const ListData* ranking(const WordList& list, const PuzzleOptions& options) {
  for (const ListData* candidate :
       {&Access::data(options.common ? *options.common : list), &Access::data(list)}) {
    if (candidate->ranked && (!candidate->builtin || !candidate->words.frequencies.empty())) return candidate;
  }
  return nullptr;
}

class RankedStrangeness {
 public:
  explicit RankedStrangeness(const ListData& list) : list_(list) {}

  int of(std::string_view word) {
    const std::optional<std::uint32_t> index = find_listed(list_, word);
    if (!index || (!list_.words.frequencies.empty() && std::isnan(list_.words.frequency(*index))))
      return strangest;
    const std::size_t length = list_.words.lengths[*index];
    const Ranks& ranks = by_length_.try_emplace(length, list_, length).first->second;
    const std::size_t rank = ranks.of(list_.words.commonness(*index));
    return static_cast<int>(std::lower_bound(last_ranks.begin(), last_ranks.end(), rank) -
                            last_ranks.begin());
  }

 private:
  const ListData& list_;
  std::map<std::size_t, Ranks> by_length_;
};

}  // namespace

std::vector<std::uint8_t> strangeness_of_words(const GraphData& graph, const PuzzleOptions& options) {
  const WordPool english = builtin_pool(LengthSet().set());
  const LengthSet is_english = english_lengths(Access::data(graph.list), english);
  std::optional<RankedStrangeness> ranked;
  if (const ListData* const list = ranking(graph.list, options)) ranked.emplace(*list);
  std::vector<std::uint8_t> strangeness(graph.words.size());
  for (WordId id = 0; id < graph.words.size(); ++id) {
    if (graph.degree(id) == 0) continue;
    const int in_english =
        is_english[graph.words.length(id)] ? strangeness_in_english(english, graph.words[id]) : 0;
    strangeness[id] = static_cast<std::uint8_t>(ranked && in_english < strangest ? ranked->of(graph.words[id])
                                                                                 : in_english);
  }
  return strangeness;
}

bool tells_common_words(const WordList& list, const PuzzleOptions& options) {
  return options.common || ranking(list, options) != nullptr ||
         english_lengths(Access::data(list), builtin_pool(LengthSet().set())).any();
}

}  // namespace wordgraph::detail
