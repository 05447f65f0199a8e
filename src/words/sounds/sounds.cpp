#include "words/sounds/sounds.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "formats/entries.hpp"
#include "support/hashing.hpp"
#include "text/sound_symbols.hpp"

namespace wordgraph::detail {

Sounds::Sounds(PhonemeRules rules, Inventory inventory)
    : rules_(std::move(rules)), inventory_(std::move(inventory)) {
  reserve(1);
  for (const std::string& phoneme : inventory_) {
    std::string apart = phoneme;
    for (const char* tie : {"\u0361", "\u035C", "\u200D"}) boost::algorithm::replace_all(apart, tie, " ");
    if (apart != phoneme) ties_.emplace_back(apart, phoneme);
  }
  std::ranges::sort(ties_, std::greater());
  for (const LetterCase one : {LetterCase::lower, LetterCase::upper}) {
    if (std::ranges::none_of(inventory_,
                             [&](const std::string& phoneme) { return first_case_of(phoneme) == one; }))
      arpabet_case_ = one == LetterCase::lower ? LetterCase::upper : LetterCase::lower;
  }
}

void Sounds::reserve(std::size_t names) {
  room_ = std::max(names, names_.size() + 1);
  all_.reserve(room_);
  names_.reserve(room_);
  by_name_.reset(room_);
  by_phonemes_.reset(room_);
  const auto differs = [](std::uint32_t /*other*/) { return false; };
  for (std::uint32_t at = 0; at < names_.size(); ++at)
    by_name_.slot(hash_text(text_of(names_[at])), differs) = at;
  for (std::uint32_t at = 0; at < all_.size(); ++at)
    by_phonemes_.slot(hash_text(all_[at].phonemes), differs) = at;
}

const Sounds::Sound& Sounds::add(const std::string& name, const std::string& phonemes, double frequency) {
  if (names_.size() == room_) reserve(2 * room_);
  std::uint32_t& place = by_phonemes_.slot(
      hash_text(phonemes), [&](std::uint32_t other) { return all_[other].phonemes == phonemes; });
  if (place == SlotTable::vacant) {
    place = static_cast<std::uint32_t>(all_.size());
    all_.push_back({phonemes, {}});
  }
  Sound& sound = all_[place];
  std::uint32_t& named =
      by_name_.slot(hash_text(name), [&](std::uint32_t other) { return text_of(names_[other]) == name; });
  if (named == SlotTable::vacant) named = static_cast<std::uint32_t>(names_.size());
  names_.push_back({place, static_cast<std::uint32_t>(sound.names.size()), frequency});
  sound.names.push_back(name);
  return sound;
}

const Sounds::Name* Sounds::find_name(std::string_view name) const {
  const std::uint32_t found =
      by_name_.find(hash_text(name), [&](std::uint32_t other) { return text_of(names_[other]) == name; });
  return found == SlotTable::vacant ? nullptr : &names_[found];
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
  // A therapist's /h/ and /j/.
  if (is_arpabet && (inner == "H" || inner == "J") && !inventory_.contains(inner)) inner += 'H';
  std::string phonemes = phonemes_of(inner, rules_);
  // People type "/kæt/" for a dictionary that has "k æ t".
  if (is_parted(rules_.notation) && phonemes.find(' ') == std::string::npos &&
      !(is_arpabet && is_arpabet_symbol(phonemes))) {
    phonemes = as_symbols(phonemes);
    PhonemeRules unparted = rules_;
    unparted.notation = Notation::ipa;
    if (phonemes.empty()) phonemes = phonemes_of(inner, unparted);
  }
  // Nobody types a tie bar.
  for (const auto& [apart, tied] : ties_) {
    if (inner.find(' ') != std::string::npos) break;
    boost::algorithm::replace_all(phonemes += ' ', apart + ' ', tied + ' ');
    phonemes.pop_back();
  }
  return '/' + phonemes + '/';
}

double Sounds::frequency_of(std::string_view name) const {
  const Name* const found = find_name(name);
  return found == nullptr ? no_frequency : found->frequency;
}

const Sounds::Sound* Sounds::find(std::string_view query) const {
  if (is_pronunciation(query)) return find_phonemes(query.substr(1, query.size() - 2));
  const Name* const found = find_name(query);
  return found != nullptr ? &all_[found->sound] : whole_ ? whole_().find(query) : nullptr;
}

const Sounds::Sound* Sounds::find_phonemes(std::string_view phonemes) const {
  const std::uint32_t found = by_phonemes_.find(
      hash_text(phonemes), [&](std::uint32_t other) { return all_[other].phonemes == phonemes; });
  return found == SlotTable::vacant ? nullptr : &all_[found];
}

std::string Sounds::unknown_phoneme(std::string_view query) const {
  if (!is_pronunciation(query)) return {};
  if (whole_) return whole_().unknown_phoneme(query);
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
