#include "text/phonemes.hpp"

#include <unicode/uchar.h>

#include <boost/algorithm/string/replace.hpp>

#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

constexpr char32_t joiner = 0x200D;
constexpr std::u32string_view tone_letters = U"˥˦˧˨˩⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
constexpr std::u32string_view tone_accents =
    U"\u0300\u0301\u0302\u0304\u030B\u030C\u030F\u1DC4\u1DC5\u1DC6\u1DC7\u1DC8\u1DC9";
constexpr std::u32string_view intonation = U"‖↗↘↑↓ꜛꜜ";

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
  if (notation == Notation::characters) return {U"ˈˌ'\"", U".-", {}, {}};
  if (notation == Notation::xsampa) return {U"ˈˌ\"%", U".-|!^$#+", U"`\\=~:'_", U"_"};
  return {U"ˈˌ", U".-‿|", U"˞\u200D", U"\u0361\u035C\u200D"};
}

// SAMPA and DISC write vowels as digits.
std::string without_tones(std::string_view text, Notation notation) {
  const bool drops_digits = notation != Notation::xsampa && notation != Notation::characters;
  const std::string parts = to_nfd(text);
  std::string rest;
  bool is_in_tone = false;
  for (const char *at = parts.data(), *end = at + parts.size(); at < end;) {
    const char32_t point = next_point(at);
    // Vietnamese breaks some tones with a glottal stop.
    is_in_tone = is_one_of(point, tone_letters) || (is_in_tone && point == U'ˀ');
    if (notation == Notation::xsampa && rest.ends_with('_') && is_one_of(point, U"BFHLMRT123456/\\")) {
      rest.pop_back();
    } else if (!is_in_tone && !is_one_of(point, tone_accents) &&
               !(drops_digits && point >= '0' && point <= '9')) {
      append_point(rest, point);
    }
  }
  return to_nfc(rest);
}

class Transcription {
 public:
  explicit Transcription(const PhonemeRules& rules) : rules_(rules), signs_(signs_of(rules.notation)) {}

  std::string read(std::string_view text) {
    const bool parted = is_parted(rules_.notation);
    if (parted && text.find(' ') == std::string_view::npos && text.find('.') != std::string_view::npos) {
      signs_.gaps = U".-";
      is_dotted_ = true;
    }
    const std::u32string_view brackets = brackets_in(text);
    for (const char *at = text.data(), *start = at, *end = at + text.size(); at < end; start = at) {
      const char32_t point = next_point(at);
      const bool is_space = point != joiner && (traits_of(point) & trait::trimmable) != 0;
      // In X-SAMPA, nearly any sign makes a mark after _, and a phoneme before \.
      const bool is_escaped = rules_.notation == Notation::xsampa && !is_space &&
                              (run_.ends_with('_') || (at < end && *at == '\\'));
      if (!is_escaped && (is_space || is_one_of(point, signs_.gaps))) {
        end_run();
      } else if (!is_escaped && is_one_of(point, signs_.stresses)) {
        if (!parted) end_run();
        if (rules_.stress) (run_.empty() ? stress_ : run_).append(start, at);
      } else if (is_escaped ||
                 (!is_one_of(point, brackets) && (point < 0x80 || !is_one_of(point, intonation)))) {
        run_.append(start, at);
      }
    }
    end_run();
    return std::move(phonemes_);
  }

 private:
  // DISC has brackets among its phonemes, which dots may part.
  [[nodiscard]] std::u32string_view brackets_in(std::string_view text) const {
    if (rules_.notation == Notation::characters) return {};
    const bool are_paired = text.find(')', text.find('(')) != std::string_view::npos;
    return is_dotted_ && !are_paired ? U"[]‿" : U"/[]()‿";
  }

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
    if (symbol.empty() || (!is_dotted_ && (symbol == "-" || symbol == "|" || symbol == "||"))) return;
    if (ends_digraph(symbol)) {
      phonemes_ += symbol;
    } else {
      add(symbol);
    }
  }

  // WikiPron writes "a ɪ".
  [[nodiscard]] bool ends_digraph(std::string_view symbol) const {
    if (rules_.digraphs.empty() || phonemes_.empty() || !stress_.empty()) return false;
    const std::string both = std::string(unstressed(last(), rules_.notation)).append(symbol);
    return std::find(rules_.digraphs.begin(), rules_.digraphs.end(), both) != rules_.digraphs.end();
  }

  [[nodiscard]] std::string_view last() const {
    return std::string_view(phonemes_).substr(phonemes_.rfind(' ') + 1);
  }

  [[nodiscard]] bool is_mark(char32_t point, std::string_view rest) const {
    if (point == '=' && rest.starts_with('\\')) return false;
    return (U_GET_GC_MASK(static_cast<UChar32>(point)) & (U_GC_M_MASK | U_GC_LM_MASK)) != 0 ||
           is_one_of(point, signs_.marks);
  }

  void split(std::string_view run) {
    while (!run.empty()) {
      // X-SAMPA's lateral click.
      std::size_t least = rules_.notation == Notation::xsampa && run.starts_with("|\\|\\") ? 4 : 1;
      for (const std::string& digraph : rules_.digraphs) {
        if (run.starts_with(digraph)) least = std::max(least, digraph.size());
      }
      const char* end = run.data();
      bool wants_more = true;  // Before the first base letter, and after a tie.
      for (const char* at = end; end < run.data() + run.size(); end = at) {
        const char32_t point = next_point(at);
        const bool ends_mark = rules_.notation == Notation::xsampa && end > run.data() && end[-1] == '_';
        if ((ends_mark || !is_mark(point, {at, run.data() + run.size()})) &&
            !std::exchange(wants_more, false) && end >= run.data() + least)
          break;
        if (is_one_of(point, signs_.ties)) wants_more = true;
      }
      add({run.data(), end});
      run.remove_prefix(static_cast<std::size_t>(end - run.data()));
    }
  }

  void add(std::string_view phoneme) {
    const auto is_pitch = [&](std::string_view one) {
      return is_tone(one) || (rules_.notation == Notation::ipa && one[0] >= '1' && one[0] <= '5');
    };
    const bool goes_on = phonemes_.empty() || (is_pitch(phoneme) && is_pitch(last()) && stress_.empty());
    phonemes_.append(goes_on ? "" : " ").append(std::exchange(stress_, {})).append(phoneme);
  }

  const PhonemeRules& rules_;
  Signs signs_;
  std::string phonemes_;
  std::string run_;     // Since the last gap.
  std::string stress_;  // Waiting for the next phoneme.
  bool is_dotted_ = false;
};

// The largest dictionaries are nothing but letters, digits of stress and single spaces. False for other text.
bool read_plain_arpabet(std::string_view text, const PhonemeRules& rules, std::string& phonemes) {
  if (!rules.digraphs.empty() || rules.ignores_tones) return false;
  const auto is_letter = [](char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; };
  phonemes.assign(text);
  std::size_t size = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const char next = at + 1 < text.size() ? text[at + 1] : ' ';
    const bool is_stress = c >= '0' && c <= '2' && at > 0 && is_letter(text[at - 1]) && next == ' ';
    if (!is_stress && !is_letter(c) && (c != ' ' || at == 0 || next == ' ')) return false;
    phonemes[size] = c;
    size += !is_stress || rules.stress ? 1U : 0U;
  }
  phonemes.resize(size);
  return true;
}

}  // namespace

std::string in_usual_signs(std::string_view text, Notation notation) {
  std::string usual = to_nfc(text);
  const auto replace = [&](std::string_view sign, std::string_view by) {
    if (usual.find(sign) != std::string::npos) boost::algorithm::replace_all(usual, sign, by);
  };
  replace("ɡ", "g");
  if (notation == Notation::ipa) {
    replace("'", "ˈ");
    replace(":", "ː");
  } else if (notation == Notation::xsampa) {
    for (const char* no_phoneme : {"<R>", "<F>", "</>", "<\\>", "-\\"}) replace(no_phoneme, " ");
  }
  return usual;
}

bool is_tone(std::string_view phoneme) {
  const char* at = phoneme.data();
  return !phoneme.empty() && static_cast<unsigned char>(*at) >= 0x80 &&
         is_one_of(next_point(at), tone_letters);
}

std::string_view unstressed(std::string_view phoneme, Notation notation) {
  const char* at = phoneme.data();
  if (phoneme.empty() || !is_one_of(next_point(at), signs_of(notation).stresses)) return phoneme;
  return unstressed({at, phoneme.data() + phoneme.size()}, notation);
}

std::string phonemes_of(std::string_view transcription, const PhonemeRules& rules) {
  if (std::string plain;
      rules.notation == Notation::arpabet && read_plain_arpabet(transcription, rules, plain))
    return plain;
  const bool is_enclosed = transcription.size() > 2 && transcription[1] != ' ' &&
                           ((transcription.front() == '/' && transcription.back() == '/') ||
                            (transcription.front() == '[' && transcription.back() == ']'));
  const std::string text = in_usual_signs(
      is_enclosed ? transcription.substr(1, transcription.size() - 2) : transcription, rules.notation);
  return Transcription(rules).read(rules.ignores_tones ? without_tones(text, rules.notation) : text);
}

}  // namespace wordgraph::detail
