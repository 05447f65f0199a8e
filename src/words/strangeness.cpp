// A ranked list speaks for itself. Where the list is English, the built-in levels speak too, and keep names,
// which they lack, from passing for everyday ones.
#include "words/strangeness.hpp"

#include <algorithm>
#include <array>

#include "words/builtin/english.hpp"

namespace wordgraph::detail {
namespace {

// The ranks within a length up to which words are everyday, familiar and known.
constexpr std::array<std::size_t, strangest> last_ranks{300, 600, 1500};

}  // namespace

int strangeness_in_english(std::string_view word) {
  const WordPool& english = whole_builtin_pool();
  const std::optional<std::uint32_t> index = find_word(english, without_variant(word));
  if (!index || is_poor_for_puzzles(english.places[*index])) return strangest;
  const std::uint32_t place = english.places[*index];
  return place < everyday_places ? 0 : place < familiar_places ? 1 : level_of(place) <= common_level ? 2 : 3;
}

Strangeness::Strangeness(const WordList& list, const std::optional<WordList>& common)
    : list_(Access::data(list)), unfit_(list_.language), english_(list_) {
  for (const ListData* candidate : {&list_, &Access::data(common ? *common : list)}) {
    if (candidate->ranked && (!candidate->has_levels || !candidate->words.frequencies.empty()))
      ranking_ = candidate;
  }
}

bool Strangeness::is_known() {
  const auto is_english = [&](std::size_t length) { return english_.has_everyday_words(length); };
  return ranking_ != nullptr || std::ranges::any_of(list_.words.lengths, is_english);
}

int Strangeness::of(std::string_view word, std::size_t length) {
  const int in_english = english_.has_everyday_words(length) ? strangeness_in_english(word) : 0;
  return ranking_ != nullptr && in_english < strangest ? by_rank(word) : in_english;
}

Fitness Strangeness::fitness_of_spelling(std::string_view word, std::size_t length) {
  const auto [in_general, in_english] = unfit_.of(without_variant(word));
  if (in_general == in_english) return in_general;
  return english_.has_everyday_words(length) || english_.has_little_else(length) ? in_english : in_general;
}

// A rare name is no disguise for the sound of an offensive word, but "but" is harmless.
Fitness Strangeness::fitness(std::string_view word, std::size_t length) {
  const Fitness own = fitness_of_spelling(word, length);
  const Sounds::Sound* const sound = list_.sounds ? list_.sounds->find(word) : nullptr;
  const auto offends = [&](const std::string& name) {
    return fitness_of_spelling(name, length) == Fitness::offensive;
  };
  const auto is_familiar = [&](const std::string& name) {
    return english_.has_everyday_words(length) && strangeness_in_english(name) < strangest;
  };
  const bool is_disguise = sound != nullptr && std::ranges::any_of(sound->names, offends) &&
                           std::ranges::none_of(sound->names, is_familiar);
  return is_disguise ? Fitness::offensive : own;
}

Familiarity Strangeness::familiarity(std::string_view word, std::size_t length, Commonness in_list) {
  if (!list_.ranked) {
    const auto index = english_.has_everyday_words(length)
                           ? find_word(whole_builtin_pool(), without_variant(word))
                           : std::nullopt;
    in_list = index ? whole_builtin_pool().commonness(*index) : Commonness{.earliness = INT64_MIN};
  }
  const Fitness verdict = fitness(word, length);
  return {verdict != Fitness::offensive, -of(word, length), in_list, verdict};
}

// By its look alone, since its stem may have a length that was never read. The plural in s serves many
// languages, and the other endings are rare outside English.
bool looks_inflected(std::string_view word) {
  return (word.ends_with('s') && !word.ends_with("ss")) || (word.ends_with("ed") && !word.ends_with("eed")) ||
         (word.ends_with("ing") && word.find_first_of("aeiouy") + 3 < word.size());
}

std::int64_t rung_penalty(int strangeness, Fitness fitness, std::string_view name) {
  constexpr std::array<int, strangest + 1> for_strangeness{0, 0, 3, 12};
  if (fitness == Fitness::offensive) return barred_rung;
  return for_strangeness.at(static_cast<std::size_t>(strangeness)) + (looks_inflected(name) ? 2 : 0) +
         (without_variant(name) != name ? 4 : 0) + (fitness == Fitness::grim ? unfit_penalty : 0);
}

int Strangeness::by_rank(std::string_view word) {
  const WordPool& words = ranking_->words;
  const std::optional<std::uint32_t> index = find_listed(*ranking_, word);
  if (!index || (!words.frequencies.empty() && std::isnan(words.frequency(*index)))) return strangest;
  const std::size_t length = words.lengths[*index];
  const Ranks& ranks = ranks_by_length_.try_emplace(length, *ranking_, length).first->second;
  const std::size_t rank = ranks.of(words.commonness(*index));
  return static_cast<int>(std::lower_bound(last_ranks.begin(), last_ranks.end(), rank) - last_ranks.begin());
}

}  // namespace wordgraph::detail
