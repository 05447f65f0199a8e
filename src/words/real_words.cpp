#include "words/real_words.hpp"

#include "text/encoding.hpp"
#include "words/builtin/english.hpp"
#include "words/english_lengths.hpp"

namespace wordgraph::detail {

bool is_english_at(const ListData& list, std::span<const std::size_t> lengths) {
  EnglishLengths english(list);
  const auto has_words = [&](std::size_t length) {
    return std::ranges::count(list.words.lengths, length) > 0;
  };
  const auto is_english = [&](std::size_t length) {
    return has_words(length) && (english.has_little_else(length) || english.has_everyday_words(length));
  };
  return std::ranges::any_of(lengths, has_words) ? std::ranges::any_of(lengths, is_english) : is_english(5);
}

RealWords::RealWords(const ListData& list, std::span<const std::string> more,
                     std::span<const std::size_t> lengths)
    : list_(list), is_english_(is_english_at(list, lengths)), unfit_(list.language) {
  const auto add_all = [&](const WordPool& words) {
    for (std::uint32_t index = 0; index < words.size(); ++index) add(words[index]);
  };
  for (const WordPool& names : list.names) add_all(names);
  for (const Removed& removed : list.removed) add_all(removed.words);
  for (const Removed& unwanted : list.unwanted) add_all(unwanted.words);
  if (!list.sounds && list.options.letter_case == Case::keep) add_all(list.words);
  for (const std::string& word : more) add(word);
  // Without its accents, a word is only mistyped.
  for (std::uint32_t index = 0; !list.sounds && index < list.words.size(); ++index) {
    if (!is_ascii(list.words[index]) && std::ranges::count(lengths, list.words.lengths[index]) > 0)
      unlisted_.insert(key_of(without_accents(list.words[index])));
  }
  if (!list.sounds) return;
  if (is_english_) english_sounds_.emplace(*list.sounds);
  if (!list.options.stress) return;
  for (const Sounds::Sound& sound : list.sounds->all()) unlisted_.insert(key_of(sound.phonemes));
  for (std::uint32_t index = 0; index < list.unnamed_sounds.size(); ++index)
    unlisted_.insert(key_of(list.unnamed_sounds[index]));
}

std::string RealWords::key_of(std::string_view spelling) const {
  if (list_.sounds && list_.options.stress) {
    PhonemeRules rules = list_.sounds->rules();
    rules.stress = false;
    return phonemes_of(spelling, rules);
  }
  const bool has_case = !list_.sounds && list_.options.letter_case == Case::keep;
  return list_.segmenter.key_of(has_case ? folded(spelling) : spelling);
}

void RealWords::add(std::string_view word) {
  unlisted_.insert(key_of(spelling_of(list_, normalize_query(list_, word))));
}

bool RealWords::has(std::string_view word) const {
  const std::string_view spelling = spelling_of(list_, word);
  if (unlisted_.contains(key_of(spelling))) return true;
  if (!list_.sounds) return find_word(list_.words, word) || (is_english_ && is_english_word(folded(word)));
  return list_.sounds->find(word) != nullptr || find_word(list_.unnamed_sounds, spelling) ||
         (english_sounds_ && english_sounds_->is_word(spelling));
}

bool RealWords::may_offend(std::string_view word) const {
  return list_.sounds ? english_sounds_ && english_sounds_->may_offend(spelling_of(list_, word))
                      : unfit_.may_offend(word);
}

}  // namespace wordgraph::detail
