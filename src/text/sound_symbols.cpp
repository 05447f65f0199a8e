#include "text/sound_symbols.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>

#include "text/phonemes.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::u32string_view vowels = U"aeiouAEIOU@{æøœɐɑɒɔɘəɚɛɜɝɞɤɨɪɯɵɶʉʊʌʏɿʅ";
// These start diphthongs and mark soft consonants, so they tell nothing.
constexpr std::u32string_view glides = U"jwyJWYɥɰ";

char kind_without_stress(std::string_view phoneme, Notation notation, std::u32string_view own_vowels) {
  const std::string parts = to_nfd(phoneme);
  const auto has = [&](std::string_view mark) { return parts.find(mark, 1) != std::string::npos; };
  if (is_tone(phoneme)) return 'T';
  if (has("\u0329") || has("\u030D") || has("=")) return 'V';
  std::size_t vowel_count = 0;
  for (const char *at = parts.data(), *end = at + parts.size(); at < end;) {
    const bool is_mark = notation == Notation::xsampa && at > parts.data() && at[-1] == '_';
    const char32_t point = next_point(at);
    // X-SAMPA's M\ and O\ are consonants.
    const bool is_other = (point == 'M' || point == 'O') && at < end && *at == '\\';
    vowel_count += !is_mark && !is_other && own_vowels.find(point) != std::u32string_view::npos ? 1U : 0U;
  }
  if (vowel_count == 0)
    return phoneme[0] >= '0' && phoneme[0] <= '9' && notation != Notation::xsampa &&
                   notation != Notation::characters
               ? 'T'
               : 'C';
  if (vowel_count == 1 && (has("\u032F") || has("\u0311") || has("_^"))) return 'C';
  return is_parted(notation) && is_syllabic(phoneme) ? '?' : 'V';
}

}  // namespace

bool is_arpabet_symbol(std::string_view piece) {
  constexpr std::string_view all =
      " aa ae ah ao aw ax axr ay eh er ey ih ix iy ow oy uh uw ux b ch d dh dx el em en f g hh jh k l m n ng "
      "nx p q"
      " r s sh t th v w wh y z zh ";
  if (piece.size() > 1 && piece.back() >= '0' && piece.back() <= '2') piece.remove_suffix(1);
  return piece.size() <= 3 && all.find(' ' + folded(piece) + ' ') != std::string_view::npos;
}

bool is_vowel(std::string_view phoneme) {
  const std::string parts = to_nfd(phoneme);
  const char* at = parts.data();
  return !parts.empty() && vowels.find(next_point(at)) != std::u32string_view::npos;
}

bool is_syllabic(std::string_view piece) {
  if (piece.size() > max_letters) return true;
  const std::string parts = to_nfd(piece);
  bool has_consonant = false;
  for (const char *at = parts.data(), *end = at + parts.size(); at < end;) {
    const char32_t point = next_point(at);
    if (vowels.find(point) != std::u32string_view::npos) {
      if (has_consonant) return true;
    } else if (glides.find(point) == std::u32string_view::npos) {
      has_consonant =
          has_consonant || point == U'ʔ' || (U_GET_GC_MASK(static_cast<UChar32>(point)) & U_GC_LC_MASK) != 0;
    }
  }
  return false;
}

bool has_ipa(std::string_view text) {
  for (const char *at = text.data(), *end = at + text.size(); at < end;) {
    if (const char32_t point = next_point(at);
        point >= U'ɐ' && point <= U'ː' && point != U'ə' && point != U'ʼ')
      return true;
  }
  return false;
}

bool is_one_character(std::string_view piece) {
  return piece.size() <= max_letters && phonemes_of(piece, {}).find(' ') == std::string::npos;
}

bool is_like_a_phoneme(std::string_view piece) {
  return !piece.empty() && piece.find(' ') == std::string_view::npos &&
         (is_one_character(piece) || (piece.size() <= 4 && !is_syllabic(piece)));
}

bool are_spaced_phonemes(std::string_view text) {
  std::size_t pieces = 0;
  std::size_t phonemes = 0;
  for_each_part(text, " ", [&](std::string_view piece) {
    ++pieces;
    phonemes += is_arpabet_symbol(piece) || is_one_character(piece) || (has_ipa(piece) && !is_syllabic(piece))
                    ? 1U
                    : 0U;
  });
  return pieces > 1 && phonemes == pieces && text.find_first_of("/,>") == std::string_view::npos;
}

std::u32string vowels_of(Notation notation, const std::unordered_set<std::string>& inventory) {
  const auto has = [&](const char* sign) {
    return std::ranges::any_of(inventory,
                               [&](const std::string& one) { return unstressed(one, notation) == sign; });
  };
  std::u32string own(vowels);
  if (notation == Notation::arpabet) return own;
  // Where no j is the glide, y is.
  if (notation != Notation::symbols || has("j")) own += U'y';
  // DISC's, and Lexique's, whose 8 is a glide.
  if (notation == Notation::characters || has("$"))
    return own + U"QVY#$&)(|/}!*<^~BWXKLM°§012345679" + (has("{") ? U"8cqCFHP" : U"");
  const bool is_sampa = has("@") || (std::ranges::any_of(std::array{"t", "k", "n"}, has) &&
                                     std::ranges::any_of(std::array{"{", "E", "I", "O", "Q", "U"}, has));
  return own + (notation == Notation::xsampa || is_sampa ? U"QVYM&}1236789" : U"");
}

char kind_of_phoneme(std::string_view phoneme, Notation notation, std::u32string_view own_vowels) {
  const std::string_view bare = unstressed(phoneme, notation);
  if (bare.empty()) return '?';
  const char kind = kind_without_stress(bare, notation, own_vowels);
  const bool is_stressed = phoneme.find("ˈ") != std::string_view::npos ||
                           (bare != phoneme && phoneme[0] == (notation == Notation::xsampa ? '"' : '\'')) ||
                           (notation == Notation::arpabet && phoneme.back() == '1');
  return is_stressed && kind != '?' ? static_cast<char>(kind - 'A' + 'a') : kind;
}

}  // namespace wordgraph::detail
