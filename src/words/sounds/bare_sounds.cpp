#include "words/sounds/bare_sounds.hpp"

#include <algorithm>

#include "text/encoding.hpp"
#include "text/sound_symbols.hpp"

namespace wordgraph::detail {
namespace {

bool is_name(const ListData& list, std::string_view typed) {
  return Sounds::is_pronunciation(trimmed(typed)) ||
         list.sounds->find(normalize_query(list, typed)) != nullptr;
}

bool can_be_said(const ListData& list, std::string_view typed) {
  if (typed.size() > max_word_bytes || !is_valid_utf8(typed) || Sounds::is_pronunciation(trimmed(typed)))
    return false;
  const std::string sound = normalize_query(list, '/' + std::string(typed) + '/');
  return sound.size() > 2 && list.sounds->unknown_phoneme(sound).empty();
}

// Even with a phoneme that the dictionary lacks, which then gets a notice.
bool is_surely_sounds(std::string_view typed) {
  return has_ipa(typed) || are_spaced_phonemes(typed);
}

bool is_unlike_spelling(const ListData& list, std::string_view typed) {
  const Notation notation = list.sounds->rules().notation;
  if (typed.find("æ") < typed.size() || typed.find("ə") < typed.size()) return true;
  if (typed.find_first_of(" .") < typed.size() - 1) {
    bool are_phonemes = true;
    for_each_part(typed, " .",
                  [&](std::string_view piece) { are_phonemes = are_phonemes && is_like_a_phoneme(piece); });
    if (are_phonemes || is_parted(notation)) return are_phonemes;
  }
  const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
  const auto is_sign = [](char c) {
    return c > ' ' && c <= '~' && (c < 'a' || c > 'z') && c != '-' && c != '\'' && c != '.';
  };
  return !is_parted(notation) && !std::ranges::all_of(typed, is_capital) &&
         std::ranges::any_of(typed.substr(is_capital(typed[0]) ? 1 : 0), is_sign);
}

}  // namespace

bool is_bare_sound(const ListData& list, std::string_view typed) {
  if (!list.sounds || list.sounds->all().empty() || typed.size() > max_word_bytes || !is_valid_utf8(typed))
    return false;
  typed = trimmed(typed);
  if (typed.empty() || is_name(list, typed)) return false;
  const bool has_spellings = !Sounds::is_pronunciation(list.sounds->all()[0].names[0]);
  return is_surely_sounds(typed) ||
         (can_be_said(list, typed) && (!has_spellings || is_unlike_spelling(list, typed)));
}

void enclose_bare_sounds(const ListData& list, std::vector<std::string>& typed, Notices& notices) {
  const auto count = [&](auto test) {
    return std::ranges::count_if(typed,
                                 [&](const std::string& one) { return !one.empty() && test(list, one); });
  };
  const auto bare = list.sounds ? count(is_bare_sound) : 0;
  if (bare == 0) return;
  const auto all = std::ssize(typed) - std::ranges::count(typed, "");
  const bool is_column =
      2 * count(is_name) < all && (2 * bare > all || (5 * bare >= all && 10 * count(can_be_said) >= 9 * all));
  std::size_t enclosed = 0;
  std::string example;
  for (std::string& one : typed) {
    // A mistyped phoneme then gets a notice of its own.
    if (is_column ? one.empty() || Sounds::is_pronunciation(one) : !is_bare_sound(list, one)) continue;
    if (enclosed++ == 0) example = in_quotes(one);
    one.insert(0, 1, '/') += '/';
  }
  notices.emplace_back(enclosed == 1 ? "took " + example + " for a pronunciation"
                                     : "took " + with_commas(enclosed) +
                                           " entries for pronunciations, such as " + example);
}

}  // namespace wordgraph::detail
