#include "text/phonemes.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <utility>

#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

bool is_one_of(char32_t point, std::u32string_view points) {
  return points.find(point) != std::u32string_view::npos;
}

bool is_modifier(char32_t point) {
  return (U_GET_GC_MASK(static_cast<UChar32>(point)) & (U_GC_M_MASK | U_GC_LM_MASK)) != 0 ||
         is_one_of(point, U"˞:\u200D");
}

class Transcription {
 public:
  Transcription(bool spaced, const PhonemeRules& rules) : spaced_(spaced), rules_(rules) {}

  std::string read(std::string_view text) {
    for (const char *at = text.data(), *start = at, *end = at + text.size(); at < end; start = at) {
      const char32_t point = next_point(at);
      const bool is_space = point != 0x200D && (traits_of(point) & trait::trimmable) != 0;
      if (is_one_of(point, U"/[]()")) continue;
      if (is_one_of(point, U"ˈˌ")) {
        if (!spaced_) end_symbol();
        if (rules_.stress) (symbol_.empty() ? stress_ : symbol_).append(start, at);
      } else if (is_space || is_one_of(point, U".‿")) {
        if (is_space || !spaced_) end_symbol();
      } else {
        symbol_.append(start, at);
      }
    }
    end_symbol();
    return std::move(phonemes_);
  }

 private:
  void end_symbol() {
    const std::string symbol = std::exchange(symbol_, {});
    if (symbol.empty()) return;
    if (!spaced_) return split(symbol);
    if (ends_diphthong(symbol)) {
      phonemes_ += symbol;
      return;
    }
    const bool is_stressed_vowel = symbol.size() >= 3 && symbol.back() >= '0' && symbol.back() <= '2' &&
                                   std::string_view("AEIOUaeiou").find(symbol[0]) != std::string_view::npos;
    add(std::string_view(symbol).substr(0, symbol.size() - (is_stressed_vowel && !rules_.stress ? 1 : 0)));
  }

  // WikiPron writes "a ɪ".
  [[nodiscard]] bool ends_diphthong(const std::string& symbol) const {
    if (rules_.diphthongs.empty() || phonemes_.empty() || !stress_.empty()) return false;
    std::string last = phonemes_.substr(phonemes_.rfind(' ') + 1);
    if (last.starts_with("ˈ") || last.starts_with("ˌ")) last.erase(0, std::string_view("ˈ").size());
    return std::find(rules_.diphthongs.begin(), rules_.diphthongs.end(), last + symbol) !=
           rules_.diphthongs.end();
  }

  void split(std::string_view run) {
    while (!run.empty()) {
      std::size_t least = 1;
      for (const std::string& diphthong : rules_.diphthongs) {
        if (run.starts_with(diphthong)) least = std::max(least, diphthong.size());
      }
      const char* end = run.data();
      bool wants_more = true;  // Before the first base letter, and after a tie.
      for (const char* at = end; end < run.data() + run.size(); end = at) {
        const char32_t point = next_point(at);
        if (!is_modifier(point) && !std::exchange(wants_more, false) && end >= run.data() + least) break;
        if (is_one_of(point, U"\u0361\u035C\u200D")) wants_more = true;
      }
      add({run.data(), end});
      run.remove_prefix(static_cast<std::size_t>(end - run.data()));
    }
  }

  void add(std::string_view phoneme) {
    phonemes_.append(phonemes_.empty() ? "" : " ").append(std::exchange(stress_, {})).append(phoneme);
  }

  bool spaced_;
  const PhonemeRules& rules_;
  std::string phonemes_;
  std::string symbol_;
  std::string stress_;  // Waiting for the next phoneme.
};

}  // namespace

std::string phonemes_of(std::string_view transcription, bool spaced, const PhonemeRules& rules) {
  return Transcription(spaced, rules).read(to_nfc(transcription));
}

}  // namespace wordgraph::detail
