#include "words/sounds/sounds.hpp"

#include <algorithm>

#include "formats/entries.hpp"
#include "text/sound_symbols.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {

Sounds::Sounds(PhonemeRules rules, Inventory inventory)
    : rules_(std::move(rules)), inventory_(std::move(inventory)) {
  for (const LetterCase one : {LetterCase::lower, LetterCase::upper}) {
    if (std::ranges::none_of(inventory_,
                             [&](const std::string& phoneme) { return first_case_of(phoneme) == one; }))
      arpabet_case_ = one == LetterCase::lower ? LetterCase::upper : LetterCase::lower;
  }
}

const Sounds::Sound& Sounds::add(const std::string& name, const std::string& phonemes, double frequency) {
  const auto [place, is_new] = by_phonemes_.try_emplace(phonemes, static_cast<std::uint32_t>(all_.size()));
  if (is_new) all_.push_back({phonemes, {}});
  all_[place->second].names.push_back(name);
  by_name_.emplace(name, Name{place->second, frequency});
  return all_[place->second];
}

std::string Sounds::as_symbols(std::string_view text) const {
  constexpr std::size_t longest = 32;
  std::string symbols;
  for (std::size_t size = 0; !text.empty(); text.remove_prefix(size)) {
    if (text.front() == ' ') text.remove_prefix(1);
    for (size = std::min(text.size(), longest);
         size > 0 && !inventory_.contains(std::string(text.substr(0, size)));)
      --size;
    if (size == 0) return {};
    symbols.append(symbols.empty() ? "" : " ").append(text.substr(0, size));
  }
  return symbols;
}

std::string Sounds::normalized(std::string_view pronunciation) const {
  std::string inner(trimmed(pronunciation.substr(1, pronunciation.size() - 2)));
  const bool is_arpabet = rules_.notation == Notation::arpabet;
  if (is_arpabet && arpabet_case_ == LetterCase::lower) inner = folded(inner);
  if (is_arpabet && arpabet_case_ == LetterCase::upper) inner = in_ascii_capitals(inner);
  std::string phonemes = phonemes_of(inner, rules_);
  // People type "/kæt/" for a dictionary that has "k æ t".
  if (is_parted(rules_.notation) && phonemes.find(' ') == std::string::npos &&
      !(is_arpabet && is_arpabet_symbol(phonemes))) {
    phonemes = as_symbols(phonemes);
    PhonemeRules unparted = rules_;
    unparted.notation = Notation::ipa;
    if (phonemes.empty()) phonemes = phonemes_of(inner, unparted);
  }
  return '/' + phonemes + '/';
}

double Sounds::frequency_of(std::string_view name) const {
  const auto found = by_name_.find(std::string(name));
  return found == by_name_.end() ? no_frequency : found->second.frequency;
}

const Sounds::Sound* Sounds::find(std::string_view query) const {
  if (is_pronunciation(query)) return find_phonemes(std::string(query.substr(1, query.size() - 2)));
  const auto found = by_name_.find(std::string(query));
  return found == by_name_.end() ? nullptr : &all_[found->second.sound];
}

const Sounds::Sound* Sounds::find_phonemes(const std::string& phonemes) const {
  const auto found = by_phonemes_.find(phonemes);
  return found == by_phonemes_.end() ? nullptr : &all_[found->second];
}

std::string Sounds::unknown_phoneme(std::string_view query) const {
  if (!is_pronunciation(query)) return {};
  for (std::size_t start = 1, end = 0; start + 1 < query.size(); start = end + 1) {
    end = std::min(query.find(' ', start), query.size() - 1);
    if (std::string phoneme(query.substr(start, end - start)); !inventory_.contains(phoneme)) return phoneme;
  }
  return {};
}

std::vector<std::string> variants_of(const Sounds& sounds, const std::string& name) {
  std::vector<std::string> names{name};
  for (std::string next; sounds.find(next = name + '(' + std::to_string(names.size() + 1) + ')') != nullptr;)
    names.push_back(next);
  return names;
}

std::string_view without_variant(std::string_view name) {
  const std::size_t open = name.find_last_not_of("0123456789", name.size() - 2);
  const bool numbered = name.ends_with(')') && name.size() > 3 && open > 0 && open + 2 < name.size() &&
                        open != std::string_view::npos && name[open] == '(';
  return numbered ? name.substr(0, open) : name;
}

}  // namespace wordgraph::detail
