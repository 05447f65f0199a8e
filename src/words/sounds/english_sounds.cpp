// No table could know every notation. So each phoneme of the dictionary is taken for the one of CMUdict that
// most often stands in its place, in the words that both have.
#include "words/sounds/english_sounds.hpp"

#include <map>

#include "words/builtin/english.hpp"
#include "words/builtin/unfit_words.hpp"
#include "words/phonics.hpp"

namespace wordgraph::detail {

EnglishSounds::EnglishSounds(const Sounds& dictionary) {
  const UnfitWords unfit(Language::named("en").value());
  // Many Americans say "cot" and "caught" alike.
  std::unordered_map<std::string_view, char> codes{{"AA", 1}, {"AO", 1}, {"S", 2}, {"Z", 3}};
  std::unordered_map<std::string_view, std::map<char, std::size_t>> partners;
  const auto code_of = [&](std::string_view said) {
    std::string coded;
    for_each_part(said, " 012", [&](std::string_view phoneme) {
      coded += codes.try_emplace(phoneme, static_cast<char>(codes.size())).first->second;
    });
    return coded;
  };
  for_each_builtin_sound([&](std::string_view word, std::string_view said) {
    std::string coded = code_of(said);
    const Sounds::Sound* const own = dictionary.find(word);
    if (std::size_t at = 0; own != nullptr && std::ranges::count(own->phonemes, ' ') + 1 == std::ssize(coded))
      for_each_part(own->phonemes, " ", [&](std::string_view phoneme) { ++partners[phoneme][coded[at++]]; });
    if (unfit.of(word).in_english == Fitness::offensive) offensive_.insert(coded);
    // CMUdict lacks many plurals.
    if (is_english_word(std::string(word) + 's')) words_.insert({coded + codes["S"], coded + codes["Z"]});
    words_.insert(std::move(coded));
  });
  // CMUdict lacks many of them, and gives others the sound of a surname.
  for (Lines lines(builtin_unfit_words); lines.next();) {
    const std::string_view word = lines.line().substr(0, lines.line().find(' '));
    if (lines.line().find(" en!") != std::string_view::npos) offensive_.insert(code_of(sounded_out(word)));
  }
  for (const auto& [phoneme, counts] : partners)
    nearest_[phoneme] =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

std::string EnglishSounds::heard(std::string_view phonemes) const {
  std::string coded;
  for_each_part(phonemes, " ", [&](std::string_view phoneme) {
    const auto found = nearest_.find(phoneme);
    coded += found == nearest_.end() ? '\0' : found->second;
  });
  return coded;
}

bool EnglishSounds::may_offend(std::string_view phonemes) const {
  constexpr std::size_t shortest_at_an_end = 3;
  constexpr std::size_t longest_within = 8;
  const std::string coded = heard(phonemes);
  for (std::size_t size = shortest_at_an_end; size < std::min(coded.size(), longest_within + 1); ++size) {
    for (std::size_t start = 0; start + size <= coded.size(); ++start) {
      const bool is_heard = size > shortest_at_an_end || start == 0 || start + size == coded.size();
      if (is_heard && offensive_.contains(coded.substr(start, size))) return true;
    }
  }
  return offensive_.contains(coded);
}

}  // namespace wordgraph::detail
