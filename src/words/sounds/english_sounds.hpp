#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "words/sounds/sounds.hpp"

namespace wordgraph::detail {

// Tells what a pronunciation in an English dictionary's own notation sounds like, by the built-in ones.
class EnglishSounds {
 public:
  // The dictionary must outlive it.
  explicit EnglishSounds(const Sounds& dictionary);

  // Both take phonemes between spaces.
  [[nodiscard]] bool is_word(std::string_view phonemes) const { return words_.contains(heard(phonemes)); }
  // Also where an offensive word is only its start or its end, or a long one any part of it.
  [[nodiscard]] bool may_offend(std::string_view phonemes) const;

 private:
  // A byte for each phoneme, without stress.
  [[nodiscard]] std::string heard(std::string_view phonemes) const;

  std::unordered_map<std::string_view, char> nearest_;  // For each of the dictionary's phonemes.
  std::unordered_set<std::string> words_;
  std::unordered_set<std::string> offensive_;
};

}  // namespace wordgraph::detail
