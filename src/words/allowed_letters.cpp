#include "words/allowed_letters.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "text/point_name.hpp"

namespace wordgraph::detail {
namespace {

// A keyboard gives one ㄱ, where a syllable has one for its start and one for its end. Only their names
// tie the three together.
std::vector<std::string> parts_of_syllables(std::string_view typed) {
  constexpr std::string_view family = "HANGUL LETTER ";
  const char* at = typed.data();
  const std::string name = name_of_point(next_point(at));
  std::vector<std::string> parts;
  if (!name.starts_with(family)) return parts;
  for (const char* kind : {"HANGUL CHOSEONG ", "HANGUL JUNGSEONG ", "HANGUL JONGSEONG "}) {
    UErrorCode status = U_ZERO_ERROR;
    const UChar32 point =
        u_charFromName(U_UNICODE_CHAR_NAME, (kind + name.substr(family.size())).c_str(), &status);
    if (U_SUCCESS(status) != 0) append_point(parts.emplace_back(), static_cast<char32_t>(point));
  }
  return parts;
}

}  // namespace

std::string known_phonemes(const ListData& list) {
  constexpr std::size_t most = 100;
  if (!list.sounds) return {};
  std::vector<std::string> all(list.sounds->inventory().begin(), list.sounds->inventory().end());
  std::ranges::sort(all);
  return "; the list has " + joined(std::span(all).first(std::min(all.size(), most)), " ") +
         (all.size() > most ? " and more" : "");
}

std::vector<std::string> letters_typed_as(const ListData& list, const std::string& typed,
                                          const Message& option_name) {
  const std::string query =
      normalize_query(list, list.sounds && !Sounds::is_pronunciation(typed) ? '/' + typed + '/' : typed);
  std::vector<std::string> letters;
  list.segmenter.split(spelling_of(list, query), letters);
  if (list.sounds && letters.size() != 1) {
    throw Failure(option_name + " takes phonemes, joined by commas, and " + in_quotes(typed) +
                  " is none of this dictionary's" + known_phonemes(list));
  }
  if (letters.size() != 1) {
    throw Failure(option_name + " takes single letters, joined by commas, and " + in_quotes(typed) + " has " +
                  with_commas(letters.size()) +
                  (letters.empty() ? Message() : "; " + option("digraphs") + " makes one of several"));
  }
  for (std::string& part : parts_of_syllables(letters[0])) letters.push_back(std::move(part));
  return letters;
}

void announce_unknown_phonemes(const ListData& list, const std::vector<std::string>& typed,
                               const Message& option_name, Notices& notices) {
  for (const std::string& one : typed) {
    if (!list.sounds || list.sounds->inventory().contains(letters_typed_as(list, one, option_name)[0]))
      continue;
    notices.push_back("no word has the phoneme " + in_quotes(one) + " of " + option_name +
                      known_phonemes(list));
    return;
  }
}

AllowedLetters::AllowedLetters(const ListData& list) : list_(list) {
  for (const std::string& typed : list.options.alphabet) {
    for (std::string& letter : letters_typed_as(list, typed, option("alphabet")))
      allowed_.insert(std::move(letter));
  }
}

bool AllowedLetters::spells(std::string_view word) {
  list_.segmenter.split(spelling_of(list_, word), letters_);
  return std::all_of(letters_.begin(), letters_.end(),
                     [&](const std::string& letter) { return allowed_.contains(letter); });
}

}  // namespace wordgraph::detail
