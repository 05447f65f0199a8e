#include "text/unicode.hpp"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <utility>

#include "text/icu.hpp"

namespace wordgraph::detail {

std::array<std::atomic<std::uint8_t>, 0x110000> trait_cache;

namespace {

constexpr UChar32 zero_width_non_joiner = 0x200C;
constexpr UChar32 zero_width_joiner = 0x200D;
constexpr std::uint8_t virama_class = 9;

std::string normalized(std::string_view text, const icu::Normalizer2* (*form)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = form(status);
  check_icu(status);
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  normalizer->normalizeUTF8(0, piece(text), sink, nullptr, status);
  check_icu(status);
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

}  // namespace

LetterCase first_case_of(std::string_view text) {
  const char* at = text.data();
  const char32_t first = text.empty() ? 0 : next_point(at);
  if ((traits_of(first) & trait::capital) != 0) return LetterCase::upper;
  return u_isULowercase(static_cast<UChar32>(first)) != 0 ? LetterCase::lower : LetterCase::none;
}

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

std::string to_nfd(std::string_view text) {
  return normalized(text, icu::Normalizer2::getNFDInstance);
}

std::string without_accents(std::string_view word) {
  const std::string parts = to_nfd(word);
  std::string bare;
  for (const char *at = parts.data(), *end = at + parts.size(); at < end;) {
    const char* const start = at;
    if (u_getCombiningClass(static_cast<UChar32>(next_point(at))) == 0) bare.append(start, at);
  }
  return bare;
}

// Letter by letter, which keeps the length: the full rules would turn İ into i plus a dot above.
std::string folded(std::string_view word) {
  const std::string text = to_nfc(word);
  constexpr char32_t capital_sigma = U'Σ';
  std::string lower;
  bool has_sigma = false;
  for (const char *at = text.data(), *end = at + text.size(); at < end;) {
    const char* const start = at;
    const char32_t point = next_point(at);
    has_sigma = has_sigma || point == capital_sigma;
    if ((traits_of(point) & trait::capital) == 0 || point == capital_sigma) {
      for (const char* byte = start; byte < at; ++byte) lower.push_back(*byte);
    } else {
      append_point(lower, static_cast<char32_t>(u_tolower(static_cast<UChar32>(point))));
    }
  }
  if (has_sigma) {
    // Only its place in the word tells σ from ς.
    const std::string mixed = std::exchange(lower, {});
    icu::StringByteSink<std::string> sink(&lower);
    UErrorCode status = U_ZERO_ERROR;
    icu::CaseMap::utf8ToLower("", 0, piece(mixed), sink, nullptr, status);
    check_icu(status);
  }
  return (traits_of(lower) & trait::unstable) == 0 ? lower : to_nfc(lower);
}

void append_point(std::string& text, char32_t point) {
  if (point < 0x80) return text.push_back(static_cast<char>(point));
  std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
  std::size_t size = 0;
  U8_APPEND_UNSAFE(bytes, size, point);
  text.append(reinterpret_cast<const char*>(bytes.data()), size);
}

std::string in_ascii_capitals(std::string_view text) {
  std::string capitals(text);
  for (char& c : capitals) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return capitals;
}

std::size_t columns_of(char32_t point) {
  const auto code = static_cast<UChar32>(point);
  if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) return 0;
  const std::int32_t kind = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
  return kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
}

}  // namespace wordgraph::detail
