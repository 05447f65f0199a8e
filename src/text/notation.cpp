// A transcription falls into pieces at its spaces and dots. The main question is whether those pieces are
// phonemes, or syllables and words; the next is what the digits and ASCII signs among them mean.
#include "text/notation.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <unordered_map>
#include <vector>

#include "support/phrases.hpp"
#include "text/encoding.hpp"
#include "text/phonemes.hpp"
#include "text/sound_symbols.hpp"

namespace wordgraph::detail {
namespace {

// A share of the entries that stray signs and misprints do not reach.
constexpr double some = 0.02;

bool has_any(std::string_view text, std::string_view signs) {
  return text.find_first_of(signs) != std::string_view::npos;
}

// The digit that ends a piece such as "AE1" or "sheng5", or 0.
char last_digit(std::string_view piece) {
  return piece.size() > 1 && piece.back() >= '0' && piece.back() <= '9' ? piece.back() : '\0';
}

bool is_ascii_or_lexique(std::string_view text) {
  return std::ranges::all_of(text, [](char c) {
    return static_cast<unsigned char>(c) < 0x80 || has_any({&c, 1}, "°§");
  });
}

// A sign of DISC or Lexique that SAMPA lacks, or has in other places.
bool shows_characters(std::string_view text) {
  if (text.size() > 2 && text.front() == '/' && text.back() == '/') text = text.substr(1, text.size() - 2);
  const std::size_t first = std::min(text.find_first_not_of("'\""), text.size());
  const bool has_lone_bracket = (text.find('(') < text.size()) != (text.find(')') < text.size());
  const bool has_numbered_vowel = text.starts_with('\'') && has_any(text, "14578");
  return has_any(text, "#$°§/*") || has_numbered_vowel || has_any(text.substr(first, 1), "_=") ||
         text.ends_with('_') || has_lone_bracket || has_any(text, "|");
}

Message choice(Notation notation) {
  return option("notation", name_of(notation_names, notation));
}

class Inventory {
 public:
  Inventory(std::span<const std::string_view> transcriptions, std::span<const std::string> digraphs)
      : all_(transcriptions), digraphs_(digraphs.begin(), digraphs.end()), may_join_(digraphs.empty()) {
    std::erase(digraphs_, "none");
  }

  Judgement judge() {
    const bool spaced = share_with(" \t") >= 0.5;
    if (!spaced && share_with(".") < 0.5) return by_characters();
    count_pieces(spaced ? " \t./[]" : " \t./[]-");
    const auto is_one_sign = [](std::string_view piece) {
      return unstressed(piece, Notation::characters).size() <= 1 || piece == "°" || piece == "§";
    };
    if (share_of_pieces(is_one_sign) >= 1 - some && are_characters()) return {Notation::characters};
    const double syllabic = share_of_pieces(is_syllabic);
    if (syllabic < 0.15) return by_symbols();
    if (!spaced) return by_characters();
    const bool has_tone_digits =
        share_of_pieces([](std::string_view piece) { return last_digit(piece) != 0; }) > 0.5;
    if (syllabic > 0.4 && !has_tone_digits) return by_characters();
    return doubt("whether " + in_quotes(commonest(is_syllabic)) + " is one phoneme",
                 choice(Notation::symbols) + " takes it for one, and " + choice(Notation::ipa) +
                     " for a syllable of several");
  }

 private:
  static Judgement doubt(const std::string& question, const Message& cures) {
    return {Notation::automatic, "cannot tell " + question + "; " + cures};
  }

  template <class Test>
  [[nodiscard]] double share_where(Test test) const {
    return static_cast<double>(std::count_if(all_.begin(), all_.end(), test)) /
           static_cast<double>(std::max<std::size_t>(all_.size(), 1));
  }

  [[nodiscard]] double share_with(std::string_view signs) const {
    return share_where([&](std::string_view one) { return has_any(one, signs); });
  }

  void count_pieces(std::string_view gaps) {
    PartCounts parts;
    for (const std::string_view one : all_) parts.add(one, gaps);
    pieces_ = std::move(parts.counts);
    for (const auto& entry : pieces_) total_ += entry.second;
  }

  template <class Test>
  [[nodiscard]] double share_of_pieces(Test test) const {
    std::size_t passed = 0;
    for (const auto& [piece, count] : pieces_) passed += test(piece) ? count : 0;
    return static_cast<double>(passed) / static_cast<double>(std::max<std::size_t>(total_, 1));
  }

  template <class Test>
  [[nodiscard]] std::string_view commonest(Test test) const {
    std::pair<std::size_t, std::string_view> best;
    for (const auto& [piece, count] : pieces_) {
      if (test(piece)) best = std::max(best, {count, piece});
    }
    return best.second;
  }

  [[nodiscard]] bool may_be_characters() const {
    return share_where(is_ascii_or_lexique) >= 1 - some && share_with(":%`\\") < some;
  }

  [[nodiscard]] bool are_characters() const {
    return may_be_characters() && share_where(shows_characters) >= some / 4;
  }

  // Nothing if it is IPA or SAMPA, or if it does not matter.
  [[nodiscard]] std::optional<Judgement> as_characters() const {
    if (are_characters()) return Judgement{Notation::characters};
    if (!may_be_characters() || (share_with("\"") >= some && share_with("'") == 0)) return std::nullopt;
    PhonemeRules sampa{Notation::xsampa, false, digraphs_};
    const PhonemeRules characters{Notation::characters, false, digraphs_};
    if (may_join_) {
      sampa.digraphs.assign(usual_diphthongs.begin(), usual_diphthongs.end());
      sampa.digraphs.insert(sampa.digraphs.end(), usual_affricates.begin(), usual_affricates.end());
    }
    // SAMPA's ~ follows its vowel, and DISC hardly uses its own.
    const auto differs = [&](std::string_view one) {
      return !has_any(one, "'~") && phonemes_of(one, sampa) != phonemes_of(one, characters);
    };
    if (share_with("~") >= some || share_where(differs) < some) return std::nullopt;
    const std::string_view example = *std::ranges::find_if(all_, differs);
    return doubt("the phonemes of " + in_quotes(example),
                 choice(Notation::xsampa) + " reads /" + phonemes_of(example, sampa) + "/, and " +
                     choice(Notation::characters) + " reads /" + phonemes_of(example, characters) + "/");
  }

  [[nodiscard]] Judgement by_characters() const {
    // No stress mark ends a word.
    const auto ends_in_mark = [](std::string_view one) {
      return one.ends_with('\'') || one.ends_with("'/") || one.ends_with("']");
    };
    if (const std::optional<Judgement> own = as_characters()) return *own;
    const bool is_xsampa = share_where(is_ascii) >= 1 - some && share_with("\"%`\\_=~") >= some;
    if (!is_xsampa && share_where(ends_in_mark) >= some) {
      return doubt(
          "what the ' in " + in_quotes(*std::find_if(all_.begin(), all_.end(), ends_in_mark)) + " means",
          choice(Notation::xsampa) + " keeps it as a mark on its consonant, and " + choice(Notation::ipa) +
              " takes it for stress");
    }
    if (!is_xsampa) return {Notation::ipa};
    // X-SAMPA has ' too, but only for soft consonants.
    const auto has_ipa_stress = [](std::string_view one) {
      return one.starts_with('\'') || one.starts_with("/'") || one.starts_with("['");
    };
    if (share_where(has_ipa_stress) < some) return {Notation::xsampa};
    return doubt(
        "what the signs in " + in_quotes(*std::find_if(all_.begin(), all_.end(), has_ipa_stress)) + " mean",
        choice(Notation::ipa) + " takes ' for stress, and " + choice(Notation::xsampa) + " takes \" and %");
  }

  [[nodiscard]] Judgement by_symbols() const {
    for (const auto& [stresses, notation] : {std::pair("\"%", Notation::xsampa), {"'", Notation::ipa}}) {
      const std::string_view signs = stresses;
      if (share_of_pieces([&](std::string_view piece) { return has_any(piece.substr(0, 1), signs); }) >= some)
        return stressed_in(notation);
    }
    const double with_digits = share_of_pieces([](std::string_view piece) { return last_digit(piece) != 0; });
    const double with_tones = share_of_pieces([](std::string_view piece) { return last_digit(piece) > '2'; });
    if (with_tones > some * with_digits) return {Notation::symbols};
    const bool has_arpabet_vowels = share_of_pieces([](std::string_view piece) {
                                      return is_arpabet_symbol(piece) && is_vowel(piece);
                                    }) > 0;
    if (has_arpabet_vowels && share_of_pieces(is_arpabet_symbol) >= 1 - some) return {Notation::arpabet};
    // Other languages' symbols in ARPAbet's manner show it by 0, which is no tone.
    const auto is_like_arpabet = [](std::string_view piece) {
      return piece.size() >= 3 && last_digit(piece) != 0 && has_any(piece.substr(0, 1), "AEIOUaeiou");
    };
    if (share_of_pieces(is_like_arpabet) <= some * with_digits) return {Notation::symbols};
    if (share_of_pieces([](std::string_view piece) { return last_digit(piece) == '0'; }) > 0)
      return {Notation::arpabet};
    return doubt("what the digit in " + in_quotes(commonest(is_like_arpabet)) + " means",
                 choice(Notation::symbols) + " keeps it as a tone, and " + choice(Notation::arpabet) +
                     " takes it for stress");
  }

  // That notation knows the stress marks, but would cut a symbol such as tS in two.
  [[nodiscard]] Judgement stressed_in(Notation notation) const {
    std::set<std::string> cut;
    for (const auto& entry : pieces_) {
      std::string phonemes = phonemes_of(entry.first, {notation, false, digraphs_});
      if (std::erase(phonemes, ' ') > 0) cut.insert(phonemes);
    }
    if (cut.empty()) return {notation};
    std::vector<std::string> digraphs = digraphs_;
    for (const std::string& symbol : cut) {
      if (digraphs.size() < most_digraphs) digraphs.push_back(symbol);
    }
    return doubt("stress marks from phonemes",
                 choice(notation) + " " + option("digraphs", joined(digraphs, ",")) +
                     " drops the marks, and " + choice(Notation::symbols) + " keeps them as they stand");
  }

  static constexpr std::size_t most_digraphs = 100;

  std::span<const std::string_view> all_;
  std::vector<std::string> digraphs_;
  bool may_join_;
  std::unordered_map<std::string_view, std::size_t> pieces_;
  std::size_t total_ = 0;
};

}  // namespace

bool is_parted_by_colons(std::span<const std::string_view> transcriptions) {
  const auto has_several = [](std::string_view one) { return one.find(':') != one.rfind(':'); };
  if (2 * std::ranges::count_if(transcriptions, has_several) < std::ssize(transcriptions)) return false;
  std::size_t pieces = 0;
  std::size_t phonemes = 0;
  for (const std::string_view one : transcriptions) {
    for_each_part(one, ":/[]", [&](std::string_view piece) {
      ++pieces;
      phonemes += has_any(piece, " .") || is_syllabic(piece) ? 0U : 1U;
    });
  }
  return pieces > 0 && 10 * phonemes >= 9 * pieces;
}

Judgement judge_notation(std::span<const std::string_view> transcriptions,
                         std::span<const std::string> digraphs) {
  return Inventory(transcriptions, digraphs).judge();
}

}  // namespace wordgraph::detail
