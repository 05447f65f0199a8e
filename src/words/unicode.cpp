#include "words/unicode.hpp"

#include <unicode/brkiter.h>
#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include <algorithm>
#include <memory>
#include <new>

#include <wordgraph/error.hpp>

namespace wordgraph::detail {

std::array<std::atomic<std::uint8_t>, 0x110000> trait_cache;

namespace {

constexpr UChar32 zero_width_non_joiner = 0x200C;
constexpr UChar32 zero_width_joiner = 0x200D;
constexpr std::uint8_t virama_class = 9;

void check(UErrorCode status) {
  if (status == U_MEMORY_ALLOCATION_ERROR) throw std::bad_alloc();
  if (U_FAILURE(status)) throw Error(std::string("ICU failed: ") + u_errorName(status));
}

icu::StringPiece piece(std::string_view text) {
  return {text.data(), static_cast<std::int32_t>(text.size())};
}

std::string normalized(std::string_view text, const icu::Normalizer2* (*form)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = form(status);
  check(status);
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  normalizer->normalizeUTF8(0, piece(text), sink, nullptr, status);
  check(status);
  return result;
}

bool is_trimmable(UChar32 point) {
  // Zero-width characters, direction marks, the byte-order mark and DOS's end-of-file byte.
  return u_isUWhiteSpace(point) || (point >= 0x200B && point <= 0x200F) || point == 0x2060 ||
         point == 0xFEFF || point == 0x1A;
}

std::uint8_t break_traits(UChar32 point) {
  switch (u_getIntPropertyValue(point, UCHAR_GRAPHEME_CLUSTER_BREAK)) {
    case U_GCB_OTHER:
    case U_GCB_LV:
    case U_GCB_LVT:
      return 0;
    case U_GCB_EXTEND:
    case U_GCB_SPACING_MARK:
      return u_getCombiningClass(point) == virama_class ? trait::contextual : trait::attaches;
    default:
      return trait::contextual;
  }
}

template <class Visit>
void for_each_grapheme_by_icu(std::string_view word, Visit visit) {
  UErrorCode status = U_ZERO_ERROR;
  thread_local std::unique_ptr<icu::BreakIterator> breaks;
  if (!breaks) breaks.reset(icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
  check(status);
  UText text = UTEXT_INITIALIZER;
  const icu::LocalUTextPointer closer(
      utext_openUTF8(&text, word.data(), static_cast<std::int64_t>(word.size()), &status));
  breaks->setText(&text, status);
  check(status);
  for (std::int32_t start = 0, end = 0; (end = breaks->next()) != icu::BreakIterator::DONE; start = end) {
    visit(word.substr(static_cast<std::size_t>(start), static_cast<std::size_t>(end - start)));
  }
}

template <class Visit>
void for_each_grapheme(std::string_view word, Visit visit) {
  if ((traits_of(word) & trait::contextual) != 0) return for_each_grapheme_by_icu(word, visit);
  const char* start = word.data();
  const char* const end = start + word.size();
  for (const char* at = start; at < end;) {
    const char* const here = at;
    if ((traits_of(next_point(at)) & trait::attaches) == 0 && here != start) {
      visit(std::string_view(start, here));
      start = here;
    }
  }
  if (start != end) visit(std::string_view(start, end));
}

bool is_hangul(std::string_view letter) {
  const char* at = letter.data();
  return u_getIntPropertyValue(static_cast<UChar32>(next_point(at)), UCHAR_HANGUL_SYLLABLE_TYPE) !=
         U_HST_NOT_APPLICABLE;
}

template <class Visit>
void for_each_letter(std::string_view word, Letters letters, Visit visit) {
  for_each_grapheme(word, [&](std::string_view grapheme) {
    if (letters != Letters::jamo || !is_hangul(grapheme)) return visit(grapheme);
    const std::string parts = normalized(grapheme, icu::Normalizer2::getNFDInstance);
    for (const char *at = parts.data(), *end = at + parts.size(); at < end;) {
      const char* const start = at;
      next_point(at);
      visit(std::string_view(start, at));
    }
  });
}

}  // namespace

std::uint8_t look_up_traits(char32_t point) {
  const auto c = static_cast<UChar32>(point);
  const bool in_words = (U_GET_GC_MASK(c) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)) != 0 ||
                        c == zero_width_joiner || c == zero_width_non_joiner;
  // XML can hold neither U+FFFE nor U+FFFF.
  const bool unusable = u_charType(c) == U_CONTROL_CHAR || (c >= 0xFFFD && c <= 0xFFFF);
  const bool unstable =
      u_getCombiningClass(c) != 0 || u_getIntPropertyValue(c, UCHAR_NFC_QUICK_CHECK) != UNORM_YES;
  std::uint8_t traits = trait::known | break_traits(c);
  if (u_tolower(c) != c) traits |= trait::capital;
  if (!in_words) traits |= trait::not_word;
  if (unusable) traits |= trait::unusable;
  if (unstable) traits |= trait::unstable;
  if (is_trimmable(c)) traits |= trait::trimmable;
  trait_cache[point].store(traits, std::memory_order_relaxed);
  return traits;
}

std::string_view trimmed(std::string_view text) {
  const char* start = text.data();
  const char* end = start + text.size();
  for (const char* at = start; start < end && (traits_of(next_point(at)) & trait::trimmable) != 0;)
    start = at;
  while (start < end) {
    const char* last = end - 1;
    while (is_continuation(*last)) --last;
    const char* at = last;
    if ((traits_of(next_point(at)) & trait::trimmable) == 0) break;
    end = last;
  }
  return {start, end};
}

std::string to_nfc(std::string_view text) {
  if ((traits_of(text) & trait::unstable) == 0) return std::string(text);
  return normalized(text, icu::Normalizer2::getNFCInstance);
}

std::string without_accents(std::string_view word) {
  const std::string parts = normalized(word, icu::Normalizer2::getNFDInstance);
  std::string bare;
  for (const char *at = parts.data(), *end = at + parts.size(); at < end;) {
    const char* const start = at;
    if (u_getCombiningClass(static_cast<UChar32>(next_point(at))) == 0) bare.append(start, at);
  }
  return bare;
}

std::string folded(std::string_view word) {
  std::string text = to_nfc(word);
  if (std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 0x80; })) {
    for (char& letter : text) {
      if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return text;
  }
  // The root rules would turn İ into i plus a dot above.
  constexpr std::string_view dotted_i = "İ";
  std::string plain;
  std::size_t from = 0;
  for (std::size_t at = 0; (at = text.find(dotted_i, from)) != std::string::npos;
       from = at + dotted_i.size()) {
    plain.append(text, from, at - from).push_back('i');
  }
  plain.append(text, from);
  std::string lower;
  icu::StringByteSink<std::string> sink(&lower);
  UErrorCode status = U_ZERO_ERROR;
  icu::CaseMap::utf8ToLower("", 0, piece(plain), sink, nullptr, status);
  check(status);
  return to_nfc(lower);
}

void split_letters(std::string_view word, Letters letters, std::vector<std::string>& parts) {
  parts.clear();
  for_each_letter(word, letters, [&](std::string_view letter) { parts.emplace_back(letter); });
}

std::size_t count_letters(std::string_view word, Letters letters) {
  std::size_t count = 0;
  for_each_letter(word, letters, [&](std::string_view /*letter*/) { ++count; });
  return count;
}

}  // namespace wordgraph::detail
