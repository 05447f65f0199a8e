#pragma once

// Code points, case and NFC, by ICU. All text here is valid UTF-8 unless a function says otherwise.

#include <array>
#include <atomic>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace wordgraph::detail {

constexpr std::size_t max_letters = 1000;
constexpr std::size_t max_word_bytes = 32 * max_letters;  // Only stacked marks get past it.
constexpr std::string_view replacement_character = "\uFFFD";

using LengthSet = std::bitset<max_letters + 1>;

// What a code point demands. Most demand nothing, and their words never reach ICU.
namespace trait {
constexpr std::uint8_t known = 1;        // Looked up already.
constexpr std::uint8_t capital = 2;      // Lower-casing changes it.
constexpr std::uint8_t not_word = 4;     // No letter, mark, digit or joiner.
constexpr std::uint8_t unusable = 8;     // A control character, or the mark of a broken byte.
constexpr std::uint8_t unstable = 16;    // NFC may change it.
constexpr std::uint8_t attaches = 32;    // Part of the letter before it.
constexpr std::uint8_t contextual = 64;  // Only ICU's break rules tell where its letter ends.
constexpr std::uint8_t trimmable = 128;  // Dropped at either end of an entry.
}  // namespace trait

extern std::array<std::atomic<std::uint8_t>, 0x110000> trait_cache;
std::uint8_t look_up_traits(char32_t point);

inline std::uint8_t traits_of(char32_t point) {
  const std::uint8_t cached = trait_cache[point].load(std::memory_order_relaxed);
  return cached != 0 ? cached : look_up_traits(point);
}

enum class LetterCase { none, lower, upper };
LetterCase first_case_of(std::string_view text);

// Reads one code point and moves past it.
inline char32_t next_point(const char*& at) {
  const char32_t lead = static_cast<unsigned char>(*at++);
  if (lead < 0x80) return lead;
  const auto tail = [&] { return static_cast<char32_t>(static_cast<unsigned char>(*at++) & 0x3FU); };
  const char32_t second = tail();
  if (lead < 0xE0) return (lead & 0x1FU) << 6U | second;
  const char32_t third = tail();
  if (lead < 0xF0) return (lead & 0x0FU) << 12U | second << 6U | third;
  return (lead & 0x07U) << 18U | second << 12U | third << 6U | tail();
}

void append_point(std::string& text, char32_t point);

inline bool is_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}

// The traits of all its code points together.
inline std::uint8_t traits_of(std::string_view text) {
  std::uint8_t traits = 0;
  for (const char *at = text.data(), *end = at + text.size(); at < end;) traits |= traits_of(next_point(at));
  return traits;
}

std::string_view trimmed(std::string_view text);
std::string to_nfc(std::string_view text);
std::string to_nfd(std::string_view text);

// Whether it is not empty and has only letters, marks, digits and joiners.
inline bool is_plain_word(std::string_view text) {
  return !text.empty() && (traits_of(text) & trait::not_word) == 0;
}

// "élève" → "eleve"
std::string without_accents(std::string_view word);

// Lower case by Unicode's root rules, then NFC, with as many letters as before.
std::string folded(std::string_view word);

// Other characters stay as they are.
std::string in_ascii_capitals(std::string_view text);

// In a terminal: 0 for a combining or format character, 2 for a wide one such as a Hangul syllable.
std::size_t columns_of(char32_t point);

}  // namespace wordgraph::detail
