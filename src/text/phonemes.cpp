#include "text/phonemes.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <utility>

#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

constexpr char32_t joiner = 0x200D;

bool is_one_of(char32_t point, std::u32string_view points) {
  return points.find(point) != std::u32string_view::npos;
}

// What the signs of a notation mean.
struct Signs {
  std::u32string_view stresses;
  std::u32string_view gaps;   // Besides spaces.
  std::u32string_view marks;  // Besides Unicode's marks and modifier letters.
  std::u32string_view ties;   // Marks that take the next character in too.
};

Signs signs_of(Notation notation) {
  if (is_parted(notation)) return {U"ˈˌ", U".", {}, {}};
  if (notation == Notation::xsampa) return {U"ˈˌ\"%", U".-", U"`\\=~:'_", U"_"};
  return {U"ˈˌ", U".-‿", U"˞\u200D", U"\u0361\u035C\u200D"};
}

// With IPA's own signs for those that a keyboard offers in their place.
std::string in_full_ipa(std::string_view text) {
  std::string full;
  for (const char& c : text) full += c == '\'' ? "ˈ" : c == ':' ? "ː" : std::string_view(&c, 1);
  return full;
}

class Transcription {
 public:
  explicit Transcription(const PhonemeRules& rules) : rules_(rules), signs_(signs_of(rules.notation)) {}

  std::string read(std::string_view text) {
    const bool parted = is_parted(rules_.notation);
    for (const char *at = text.data(), *start = at, *end = at + text.size(); at < end; start = at) {
      const char32_t point = next_point(at);
      const bool is_space = point != joiner && (traits_of(point) & trait::trimmable) != 0;
      // In X-SAMPA, nearly any sign makes a mark after _, and -\ is a sign of its own.
      const bool is_escaped = rules_.notation == Notation::xsampa && !is_space &&
                              (run_.ends_with('_') || (at < end && *at == '\\'));
      if (!is_escaped && (is_space || is_one_of(point, signs_.gaps))) {
        end_run();
      } else if (!is_escaped && is_one_of(point, signs_.stresses)) {
        if (!parted) end_run();
        if (rules_.stress) (run_.empty() ? stress_ : run_).append(start, at);
      } else if (is_escaped || !is_one_of(point, U"/[]()‿")) {
        run_.append(start, at);
      }
    }
    end_run();
    return std::move(phonemes_);
  }

 private:
  void end_run() {
    if (run_.empty()) return;
    if (is_parted(rules_.notation)) {
      add_symbol(run_);
    } else {
      split(run_);
    }
    run_.clear();
  }

  void add_symbol(std::string_view symbol) {
    const bool has_stress =
        rules_.notation == Notation::arpabet && symbol.back() >= '0' && symbol.back() <= '2';
    if (has_stress && !rules_.stress) symbol.remove_suffix(1);
    if (symbol.empty()) return;
    if (ends_digraph(symbol)) {
      phonemes_ += symbol;
    } else {
      add(symbol);
    }
  }

  // WikiPron writes "a ɪ".
  [[nodiscard]] bool ends_digraph(std::string_view symbol) const {
    if (rules_.digraphs.empty() || phonemes_.empty() || !stress_.empty()) return false;
    std::string both = phonemes_.substr(phonemes_.rfind(' ') + 1).append(symbol);
    if (both.starts_with("ˈ") || both.starts_with("ˌ")) both.erase(0, std::string_view("ˈ").size());
    return std::find(rules_.digraphs.begin(), rules_.digraphs.end(), both) != rules_.digraphs.end();
  }

  [[nodiscard]] bool is_mark(char32_t point) const {
    return (U_GET_GC_MASK(static_cast<UChar32>(point)) & (U_GC_M_MASK | U_GC_LM_MASK)) != 0 ||
           is_one_of(point, signs_.marks);
  }

  void split(std::string_view run) {
    while (!run.empty()) {
      std::size_t least = 1;
      for (const std::string& typed : rules_.digraphs) {
        const std::string digraph = rules_.notation == Notation::ipa ? in_full_ipa(typed) : typed;
        if (run.starts_with(digraph)) least = std::max(least, digraph.size());
      }
      const char* end = run.data();
      bool wants_more = true;  // Before the first base letter, and after a tie.
      for (const char* at = end; end < run.data() + run.size(); end = at) {
        const char32_t point = next_point(at);
        const bool ends_mark = rules_.notation == Notation::xsampa && end > run.data() && end[-1] == '_';
        if ((ends_mark || !is_mark(point)) && !std::exchange(wants_more, false) && end >= run.data() + least)
          break;
        if (is_one_of(point, signs_.ties)) wants_more = true;
      }
      add({run.data(), end});
      run.remove_prefix(static_cast<std::size_t>(end - run.data()));
    }
  }

  void add(std::string_view phoneme) {
    phonemes_.append(phonemes_.empty() ? "" : " ").append(std::exchange(stress_, {})).append(phoneme);
  }

  const PhonemeRules& rules_;
  Signs signs_;
  std::string phonemes_;
  std::string run_;     // Since the last gap.
  std::string stress_;  // Waiting for the next phoneme.
};

}  // namespace

std::string phonemes_of(std::string_view transcription, const PhonemeRules& rules) {
  const std::string text = to_nfc(transcription);
  return Transcription(rules).read(rules.notation == Notation::ipa ? in_full_ipa(text) : text);
}

}  // namespace wordgraph::detail
