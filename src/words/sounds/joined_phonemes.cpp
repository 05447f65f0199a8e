#include "words/sounds/joined_phonemes.hpp"

#include <algorithm>
#include <map>

#include "formats/lines.hpp"
#include "text/sound_symbols.hpp"

namespace wordgraph::detail {
namespace {

using PhonemePair = std::pair<std::string_view, std::string_view>;

// IPA ends one with a vowel that is marked as no syllable, or lets a short vowel rise to a lax high one.
// Where dots part the syllables, any high one will do.
bool is_diphthong(const PhonemePair& pair, Notation notation, bool has_dots) {
  const auto& [first, second] = pair;
  if (second.ends_with("\u032F") || second.ends_with("_^")) return is_vowel(second) && is_vowel(first);
  // Between spaces, capitals may be anyone's symbols.
  const bool rises = second == "ɪ" || second == "ʊ" ||
                     (!is_parted(notation) && (second == "I" || second == "U")) ||
                     (has_dots && (second == "i" || second == "u" || second == "y"));
  const auto has = [&pair](std::string_view sign) { return pair.first.find(sign) != std::string_view::npos; };
  constexpr std::array never{"i", "u", "ɪ", "ʊ", "I", "U", "ː", ":", "ɚ", "ɝ", "`"};
  return rises && is_vowel(first) && std::ranges::none_of(never, has);
}

bool ties_affricates(const Sounds::Inventory& inventory) {
  return std::ranges::any_of(inventory, [](const std::string& phoneme) {
    return std::ranges::any_of(std::array{"\u0361", "\u035C", "\u200D", "ʧ", "ʤ", "_S", "_Z"},
                               [&](const char* tie) { return phoneme.find(tie) != std::string::npos; });
  });
}

std::map<PhonemePair, std::size_t> pairs_in(const Pronunciations& read) {
  const Notation notation = read.rules.notation;
  const bool joins_affricates = !is_parted(notation) && !ties_affricates(read.inventory);
  const bool has_dots = notation == Notation::ipa && most_of(read.all, [](const Pronunciation& one) {
                          return one.transcription.find('.') != std::string_view::npos;
                        });
  std::map<PhonemePair, std::size_t> counts;
  for (const Pronunciation& one : read.all) {
    std::string_view before;
    for_each_part(one.phonemes, " ", [&](std::string_view phoneme) {
      // The second may have a mark, as in tʃʰ.
      for (const std::string_view affricate : usual_affricates) {
        if (joins_affricates && before == affricate.substr(0, 1) && phoneme.starts_with(affricate.substr(1)))
          ++counts[{before, affricate.substr(1)}];
      }
      if (is_diphthong({before, phoneme}, notation, has_dots) || (before == "ɔ" && phoneme == "ʏ") ||
          (before == "O" && phoneme == "Y" && !is_parted(notation)))
        ++counts[{before, phoneme}];
      before = unstressed(phoneme, notation);
    });
  }
  return counts;
}

}  // namespace

void join_phonemes(Pronunciations& read) {
  if (read.rules.notation == Notation::arpabet || read.rules.notation == Notation::characters) return;
  const std::map<PhonemePair, std::size_t> counts = pairs_in(read);
  const auto is_among = [](const auto& known, const PhonemePair& pair) {
    return std::ranges::count(
               known, std::string(pair.first).append(pair.second.substr(0, pair.second.find("\u032F")))) > 0;
  };
  // Rarer pairs are mostly vowels of two syllables that meet.
  const auto is_frequent = [&](const auto& entry) {
    return 200 * entry.second >= read.all.size() &&
           (entry.second > 1 || is_among(usual_diphthongs, entry.first));
  };
  const bool has_diphthongs = std::ranges::any_of(
      counts, [&](const auto& entry) { return is_frequent(entry) && is_vowel(entry.first.first); });
  std::vector<std::string> apart;
  for (const auto& entry : counts) {
    const PhonemePair& pair = entry.first;
    const std::string both = std::string(pair.first).append(pair.second);
    const bool is_usual = is_frequent(entry) || is_among(usual_affricates, pair) ||
                          (has_diphthongs && is_among(usual_diphthongs, pair));
    // A file that has the symbol means something else by its two parts.
    if (!is_usual || read.inventory.contains(both)) continue;
    read.rules.digraphs.push_back(both);
    apart.push_back(std::string(pair.first).append(" ").append(pair.second));
  }
  for (Pronunciation& one : read.all) {
    if (std::ranges::any_of(
            apart, [&](const std::string& pair) { return one.phonemes.find(pair) != std::string::npos; }))
      one.phonemes = phonemes_of(one.transcription, read.rules);
  }
}

}  // namespace wordgraph::detail
