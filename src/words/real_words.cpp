#include "words/real_words.hpp"

namespace wordgraph::detail {

RealWords::RealWords(const ListData& list, std::span<const std::string> more) : list_(list) {
  const auto add_all = [&](const WordPool& words) {
    for (std::uint32_t index = 0; index < words.size(); ++index) add(words[index]);
  };
  for (const WordPool& names : list.names) add_all(names);
  for (const Removed& removed : list.removed) add_all(removed.words);
  for (const Removed& unwanted : list.unwanted) add_all(unwanted.words);
  if (!list.sounds && list.options.letter_case == Case::keep) add_all(list.words);
  for (const std::string& word : more) add(word);
}

std::string RealWords::key_of(std::string_view spelling) const {
  const bool has_case = !list_.sounds && list_.options.letter_case == Case::keep;
  return list_.segmenter.key_of(has_case ? folded(spelling) : spelling);
}

void RealWords::add(std::string_view word) {
  unlisted_.insert(key_of(spelling_of(list_, normalize_query(list_, word))));
}

bool RealWords::has(std::string_view word) const {
  const std::string_view spelling = spelling_of(list_, word);
  if (unlisted_.contains(key_of(spelling))) return true;
  if (list_.sounds) return list_.sounds->find(word) != nullptr || find_word(list_.unnamed_sounds, spelling);
  return find_word(list_.words, word).has_value();
}

}  // namespace wordgraph::detail
