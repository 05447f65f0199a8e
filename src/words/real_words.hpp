#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>

#include "words/builtin/unfit_words.hpp"
#include "words/list_data.hpp"
#include "words/sounds/english_sounds.hpp"

namespace wordgraph::detail {

// Whether the list is English at any of these lengths.
bool is_english_at(const ListData& list, std::span<const std::size_t> lengths);

// What must not pass for a pseudoword: all that was read with a list, listed or not, and if it is English,
// the words of a large dictionary.
class RealWords {
 public:
  // For words of these lengths. The list must outlive it.
  RealWords(const ListData& list, std::span<const std::string> more, std::span<const std::size_t> lengths);

  // Both take a normalised word.
  [[nodiscard]] bool has(std::string_view word) const;
  [[nodiscard]] bool may_offend(std::string_view word) const;

 private:
  // A word in another case, or with another stress, is still a word.
  [[nodiscard]] std::string key_of(std::string_view spelling) const;
  void add(std::string_view word);

  const ListData& list_;
  bool is_english_;
  std::unordered_set<std::string> unlisted_;  // By the keys of their spellings.
  std::optional<EnglishSounds> english_sounds_;
  UnfitWords unfit_;
};

}  // namespace wordgraph::detail
