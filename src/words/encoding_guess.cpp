// ICU's detector is trained on running text and is unsure about word lists, so its candidates are
// also judged by whether they turn the bytes into plausible letters.
#include <unicode/uchar.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "words/encoding.hpp"
#include "words/unicode.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::size_t sample_size = 1U << 15U;
constexpr const char* western = "windows-1252";

// Words with a byte above ASCII, from all over the text, since a sorted list starts with one letter.
std::string telling_words(std::string_view bytes) {
  constexpr std::string_view gaps = "\r\n\t ,;/\"";
  const std::size_t stride = bytes.size() / (sample_size / 8);
  std::string sample;
  for (std::size_t at = 0; at < bytes.size() && sample.size() < 4 * sample_size;) {
    const std::size_t end = std::min(bytes.find_first_of(gaps, at), bytes.size());
    const std::string_view word = bytes.substr(at, std::min<std::size_t>(end - at, 200));
    at = end + 1;
    if (is_ascii(word)) continue;
    sample.append(word).push_back(' ');
    if (stride > 16) at = std::min(bytes.find_first_of(gaps, at + stride), bytes.size());
  }
  return sample;
}

struct Reading {
  std::size_t ascii = 0;
  std::size_t others = 0;
  std::size_t latin = 0;
  std::size_t hangul = 0;
  std::size_t mixed = 0;   // An ASCII letter right after a letter of another script.
  std::size_t faults = 0;  // Broken bytes, symbols, and capitals after a small letter.

  // Latin words hold much ASCII, and words in any other script hardly at all.
  [[nodiscard]] bool script_fits() const {
    return 2 * latin > others ? 4 * ascii >= others : 2 * ascii < others && 10 * mixed <= others;
  }
};

Reading read_as(const std::string& encoding, std::string_view sample) {
  const std::string text = Decoder(encoding).decode(sample, true);
  Reading reading;
  char32_t previous = 0;
  for (const char *at = text.data(), *end = at + text.size(); at < end;) {
    const char32_t point = next_point(at);
    const std::uint8_t traits = traits_of(point);
    const bool letter = u_isalpha(static_cast<UChar32>(point)) != 0;
    if (point < 0x80) {
      if (letter) ++reading.ascii;
      if (letter && previous >= 0x370) ++reading.mixed;
    } else {
      ++reading.others;
      if (point < 0x250) ++reading.latin;
      if (point >= 0xAC00 && point <= 0xD7A3) ++reading.hangul;
      const bool punctuation = point >= 0x2010 && point <= 0x2026;
      const bool symbol = (traits & trait::not_word) != 0 && (traits & trait::trimmable) == 0 && !punctuation;
      const bool after_small = u_islower(static_cast<UChar32>(previous)) != 0;
      const bool half_width = point >= 0xFF61 && point <= 0xFF9F;  // Shift-JIS reads most bytes so.
      if (symbol || half_width || (after_small && (traits & trait::capital) != 0)) ++reading.faults;
    }
    previous = point;
  }
  return reading;
}

struct Candidate {
  std::string name;
  int confidence = 0;
};

std::vector<Candidate> icu_candidates(const std::string& sample) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), sample.data(), static_cast<std::int32_t>(sample.size()), &status);
  std::int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  std::vector<Candidate> candidates;
  if (U_FAILURE(status)) return candidates;
  for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
    std::string name = ucsdet_getName(match, &status);
    if (name.starts_with("IBM") || name.starts_with("UTF") || name.starts_with("ISO-2022")) continue;
    if (name == "ISO-8859-1") name = western;
    if (name == "ISO-8859-8-I") name = "ISO-8859-8";
    if (name == "KOI8-R") name = "KOI8-U";  // The same, with Ukrainian letters too.
    if (name == "EUC-KR") name = "windows-949";
    candidates.push_back({name, ucsdet_getConfidence(match, &status)});
  }
  return candidates;
}

}  // namespace

std::optional<std::string> unmarked_wide_encoding(std::string_view start) {
  start = start.substr(0, sample_size);
  if (start.find('\0') == std::string_view::npos) return std::nullopt;
  std::optional<std::string> best;
  std::size_t most_plain = 0;
  for (const char* encoding : {"UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"}) {
    const std::string text = Decoder(encoding).decode(start, false);
    std::size_t points = 0;
    std::size_t plain = 0;
    std::size_t unusable = 0;
    for (const char *at = text.data(), *end = at + text.size(); at < end; ++points) {
      const char32_t point = next_point(at);
      const std::uint8_t traits = traits_of(point);
      if ((traits & (trait::unusable | trait::trimmable)) == trait::unusable) ++unusable;
      if (point < 0x80) ++plain;
    }
    if (100 * unusable <= points && 40 * plain >= points && plain > std::max<std::size_t>(most_plain, 1)) {
      best = encoding;
      most_plain = plain;
    }
  }
  return best;
}

std::string guess_legacy_encoding(std::string_view bytes) {
  constexpr int sure = 40;
  const std::string sample = telling_words(bytes);
  const Reading korean = read_as("windows-949", sample);
  if (korean.others > korean.ascii / 4 && korean.mixed * 20 <= korean.others &&
      korean.faults * 100 <= korean.others && korean.hangul * 100 >= korean.others * 97) {
    return "windows-949";
  }
  const Reading fallback = read_as(western, sample);
  const bool fallback_fits = fallback.script_fits() && fallback.faults * 20 <= fallback.others;
  std::vector<Candidate> candidates = icu_candidates(sample);
  // A stray symbol is no evidence for another code page.
  if (fallback.others >= 4) {
    for (const char* name : {"windows-1250", "ISO-8859-2", "windows-1251"}) candidates.push_back({name, 0});
  }
  for (const Candidate& candidate : candidates) {
    const Reading reading = read_as(candidate.name, sample);
    if (!reading.script_fits() || reading.faults * 20 > reading.others) continue;
    const bool long_enough = reading.others >= 100;
    if (candidate.name == western || (long_enough && candidate.confidence >= sure) ||
        (!fallback_fits && fallback.others >= 4)) {
      return candidate.name;
    }
  }
  return western;
}

}  // namespace wordgraph::detail
