#include "text/language.hpp"

#include <unicode/coll.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <memory>

#include "text/icu.hpp"
#include "text/point_name.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

bool takes_accents(char32_t point) {
  UErrorCode status = U_ZERO_ERROR;
  const UScriptCode script = uscript_getScript(static_cast<UChar32>(point), &status);
  return script == USCRIPT_LATIN || script == USCRIPT_GREEK || script == USCRIPT_CYRILLIC;
}

// Or the tatweel, which only stretches a word. Madda and hamza make letters, so they stay.
bool is_vowel_mark(char32_t point) {
  if (point < 0x591 || point > 0x6FF || (point >= 0x653 && point <= 0x655)) return false;
  return point == 0x640 || u_charType(static_cast<UChar32>(point)) == U_NON_SPACING_MARK;
}

// Unicode does not take ø or ł apart, but calls them a letter WITH a stroke.
std::string base_by_name(char32_t point) {
  const std::string name = name_of_point(point);
  const std::size_t with = name.find(" WITH ");
  if (!name.starts_with("LATIN ") || with == std::string::npos || name[with - 2] != ' ') return {};
  const std::string capital(1, name[with - 1]);
  return name.starts_with("LATIN SMALL") ? folded(capital) : capital;
}

// It ignores case, and the accents that make no letter of their own.
std::shared_ptr<icu::Collator> collator_of_letters(const std::string& tag) {
  UErrorCode status = U_ZERO_ERROR;
  std::shared_ptr<icu::Collator> collator(icu::Collator::createInstance(icu::Locale(tag.c_str()), status));
  check_icu(status);
  collator->setStrength(icu::Collator::PRIMARY);
  return collator;
}

}  // namespace

std::optional<Language> Language::named(const std::string& tag) {
  const icu::Locale locale = icu::Locale::createCanonical(tag.c_str());
  for (const char* const* code = icu::Locale::getISOLanguages(); *code != nullptr; ++code) {
    if (std::string_view(*code) != locale.getLanguage()) continue;
    Language language;
    language.tag_ = locale.getName();
    language.code_ = *code;
    // Older keyboards and code pages have only the look-alikes.
    if (language.code_ == "ro")
      language.plain_letters_ = {{U'ş', "ș"}, {U'ţ', "ț"}, {U'Ş', "Ș"}, {U'Ţ', "Ț"}};
    if (language.code_ == "fa") language.plain_letters_ = {{U'ك', "ک"}, {U'ي', "ی"}};
    return language;
  }
  return std::nullopt;
}

std::string Language::fold(std::string_view word) const {
  if (!has_dotless_i()) return folded(word);
  std::string marked;
  for (const char c : to_nfc(word)) marked += c == 'I' ? "ı" : std::string(1, c);
  return folded(marked);
}

std::function<bool(std::string_view, std::string_view)> Language::alphabetical_order() const {
  return [collator = collator_of_letters(tag_)](std::string_view first, std::string_view second) {
    UErrorCode status = U_ZERO_ERROR;
    return collator->compareUTF8(piece(first), piece(second), status) == UCOL_LESS;
  };
}

void Language::ignore_accents() {
  ignores_accents_ = true;
  UErrorCode status = U_ZERO_ERROR;
  const std::shared_ptr<icu::Collator> collator = collator_of_letters(tag_);
  for (char32_t point = 0xC0; point < 0x2000; ++point) {
    if (!takes_accents(point)) continue;
    std::string letter;
    append_point(letter, point);
    const auto is_same_letter = [&](const std::string& other) {
      return collator->compareUTF8(letter, to_nfc(other), status) == UCOL_EQUAL;
    };
    // One accent at a time: Vietnamese ấ loses its tone and stays â. Each takes two bytes.
    std::string plain = to_nfd(letter);
    const char* base_end = plain.data();
    const char32_t base = next_point(base_end);
    const auto base_size = static_cast<std::size_t>(base_end - plain.data());
    for (std::size_t end = plain.size(); end >= base_size + 2; end -= 2) {
      if (const std::string less = std::string(plain).erase(end - 2, 2); is_same_letter(less)) plain = less;
    }
    if (const std::string bare = base < 0x80 || plain.size() > base_size ? "" : base_by_name(base);
        !bare.empty() && is_same_letter(bare))
      plain = bare;
    if (to_nfc(plain) != letter) plain_letters_.emplace(point, to_nfc(plain));
  }
}

std::string Language::respelled(std::string_view word) const {
  std::string plain;
  char32_t letter = 0;
  for (const char *at = word.data(), *start = at, *end = at + word.size(); at < end; start = at) {
    const char32_t point = next_point(at);
    if (is_vowel_mark(point) && drops_vowel_marks()) continue;
    const bool is_accent = point >= 0x300 && point <= 0x36F;
    if (is_accent && ignores_accents_ && takes_accents(letter)) continue;
    if (!is_accent) letter = point;
    const auto found = point < 0xC0 ? plain_letters_.end() : plain_letters_.find(point);
    plain += found == plain_letters_.end() ? std::string_view(start, at) : found->second;
  }
  return plain;
}

}  // namespace wordgraph::detail
