#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_set>

#include "words/list_data.hpp"

namespace wordgraph::detail {

// What must not pass for a pseudoword: all that was read with a list, listed or not.
class RealWords {
 public:
  // The list must outlive it.
  RealWords(const ListData& list, std::span<const std::string> more);

  // `word` is normalised.
  [[nodiscard]] bool has(std::string_view word) const;

 private:
  // A word in another case is still a word.
  [[nodiscard]] std::string key_of(std::string_view spelling) const;
  void add(std::string_view word);

  const ListData& list_;
  std::unordered_set<std::string> unlisted_;  // By the keys of their spellings.
};

}  // namespace wordgraph::detail
