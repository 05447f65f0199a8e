#include "words/sounds/reading_notices.hpp"

#include <algorithm>
#include <map>

#include "support/phrases.hpp"
#include "text/sound_symbols.hpp"

namespace wordgraph::detail {
namespace {

// From the middle, since dictionaries start with signs and single letters.
const Pronunciation& example_of(const std::vector<Pronunciation>& all) {
  const auto middle = all.begin() + static_cast<std::ptrdiff_t>(all.size() / 2);
  const auto found = std::find_if(middle, all.end(), [](const Pronunciation& one) {
    const auto gaps = std::count(one.phonemes.begin(), one.phonemes.end(), ' ');
    return gaps >= 2 && gaps <= 7;
  });
  return found == all.end() ? *middle : *found;
}

// IPA ends one with a vowel that is marked as no syllable, or lets it rise to a lax high vowel.
bool is_diphthong(std::string_view first, std::string_view second) {
  const bool rises = (second == "ɪ" || second == "ʊ") && !first.starts_with('i') && !first.starts_with('u');
  return (rises || (second.ends_with("\u032F") && is_vowel(second))) && is_vowel(first);
}

void announce_diphthongs(const Pronunciations& read, Notices& notices) {
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> counts;
  for (const Pronunciation& one : read.all) {
    std::string_view before;
    for_each_part(one.phonemes, " ", [&](std::string_view phoneme) {
      if (before.starts_with("ˈ") || before.starts_with("ˌ"))
        before.remove_prefix(std::string_view("ˈ").size());
      if (is_diphthong(before, phoneme)) ++counts[{before, phoneme}];
      before = phoneme;
    });
  }
  // Rarer pairs are mostly vowels of two syllables that meet.
  std::erase_if(counts,
                [&](const auto& entry) { return entry.second < 2 || 200 * entry.second < read.all.size(); });
  // A pair that a dot parts could not be joined.
  std::erase_if(counts, [&](const auto& entry) {
    const std::string both = std::string(entry.first.first).append(entry.first.second);
    const std::string apart = std::string(entry.first.first).append(" ").append(entry.first.second);
    const PhonemeRules rules{read.rules.notation, read.rules.stress, {both}};
    return std::none_of(read.all.begin(), read.all.end(), [&](const Pronunciation& one) {
      return one.phonemes.find(apart) != std::string::npos &&
             phonemes_of(one.transcription, rules) != one.phonemes;
    });
  });
  if (counts.empty()) return;
  std::vector<std::string> digraphs;
  digraphs.reserve(counts.size());
  for (const auto& entry : counts)
    digraphs.push_back(std::string(entry.first.first).append(entry.first.second));
  notices.push_back("diphthongs count as two phonemes each, which changes many neighbours; " +
                    option("digraphs", joined(digraphs, ",")) + " makes one of each");
}

}  // namespace

void announce_reading(const Pronunciations& read, Notices& notices) {
  if (read.all.empty()) return;
  const Pronunciation& example = example_of(read.all);
  const bool is_named = !Sounds::is_pronunciation(example.spelling);
  notices.push_back("read by " + option("notation", name_of(notation_names, read.rules.notation)) +
                    ", with " + counted(read.inventory.size(), "phoneme") + ": " +
                    in_quotes(is_named ? example.spelling : example.transcription) + " is " +
                    in_quotes('/' + example.phonemes + '/'));
  if (read.rules.digraphs.empty()) announce_diphthongs(read, notices);
}

}  // namespace wordgraph::detail
