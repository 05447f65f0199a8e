#include "words/sounds.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace wordgraph::detail {

const Sounds::Sound& Sounds::add(const std::string& name, const std::string& phonemes) {
  const auto [place, is_new] = by_phonemes_.try_emplace(phonemes, static_cast<std::uint32_t>(all_.size()));
  if (is_new) all_.push_back({phonemes, {}});
  for (std::size_t start = 0, end = 0; is_new && start < phonemes.size(); start = end + 1) {
    end = std::min(phonemes.find(' ', start), phonemes.size());
    inventory_.insert(phonemes.substr(start, end - start));
  }
  all_[place->second].names.push_back(name);
  by_name_.emplace(name, place->second);
  return all_[place->second];
}

std::string Sounds::normalized(std::string_view pronunciation) const {
  const std::string_view inner = trimmed(pronunciation.substr(1, pronunciation.size() - 2));
  // Without a space, "/AY1/" is one phoneme of a spaced dictionary, but "/kæt/" is three.
  const std::string whole = phonemes_of(inner, true, rules_);
  const bool as_spaced = spaced_ && (inner.find(' ') != std::string_view::npos || inventory_.contains(whole));
  return '/' + (as_spaced ? whole : phonemes_of(inner, false, rules_)) + '/';
}

const Sounds::Sound* Sounds::find(std::string_view query) const {
  if (is_pronunciation(query)) return find_phonemes(std::string(query.substr(1, query.size() - 2)));
  const auto found = by_name_.find(std::string(query));
  return found == by_name_.end() ? nullptr : &all_[found->second];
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
