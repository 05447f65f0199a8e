#include "words/shapes.hpp"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include "text/sound_symbols.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::u32string_view written_vowels = U"aeiouyæøœıəǝɛɔɨʉɪʊαεηιουωаеиоуыэюяієәөүұ";

// A digraph goes by its first letter.
char kind_of_letter(std::string_view letter, std::u32string_view vowels) {
  const std::string small = folded(letter);
  const std::string parts = to_nfd(small);
  const char* at = parts.data();
  const char32_t base = next_point(at);
  UErrorCode status = U_ZERO_ERROR;
  const UScriptCode script = uscript_getScript(static_cast<UChar32>(base), &status);
  if (u_isalpha(static_cast<UChar32>(base)) == 0 ||
      (script != USCRIPT_LATIN && script != USCRIPT_GREEK && script != USCRIPT_CYRILLIC))
    return '?';
  return vowels.find(base) != std::u32string_view::npos && small != "й" && small != "ў" ? 'V' : 'C';
}

}  // namespace

Shapes::Shapes(const ListData& list)
    : list_(list),
      vowels_(list.sounds ? vowels_of(list.sounds->rules().notation, list.sounds->inventory())
                          : std::u32string(written_vowels) + (list.language.code() == "bg" ? U"ъ" : U"")) {}

char Shapes::kind_of(const std::string& letter, bool is_first) {
  if (is_first && !list_.sounds && (letter == "y" || letter == "Y")) return 'C';
  const auto [known, is_new] = known_.try_emplace(letter);
  if (is_new) {
    known->second = list_.sounds ? kind_of_phoneme(letter, list_.sounds->rules().notation, vowels_)
                                 : kind_of_letter(letter, vowels_);
  }
  return known->second;
}

std::string Shapes::kinds_of(std::string_view spelling) {
  list_.segmenter.split(spelling, letters_);
  std::string kinds;
  for (const std::string& letter : letters_) kinds += kind_of(letter, kinds.empty());
  return kinds;
}

std::string Shapes::shape_of(std::string_view spelling) {
  std::string shape = in_ascii_capitals(kinds_of(spelling));
  std::erase(shape, 'T');
  return shape.find('?') == std::string::npos ? shape : "";
}

}  // namespace wordgraph::detail
