#include "text/sound_symbols.hpp"

#include <unicode/uchar.h>

#include <string>

#include "text/phonemes.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::u32string_view vowels = U"aeiouAEIOU@{æøœɐɑɒɔɘəɚɛɜɝɞɤɨɪɯɵɶʉʊʌʏɿʅ";
// These start diphthongs and mark soft consonants, so they tell nothing.
constexpr std::u32string_view glides = U"jwyJWYɥɰ";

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

}  // namespace wordgraph::detail
