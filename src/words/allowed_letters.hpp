#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "words/list_data.hpp"

namespace wordgraph::detail {

// "; the list has AA AE…", to end a message. Empty for a list of spellings.
std::string known_phonemes(const ListData& list);

// The letter or phoneme that was typed for an option, and any other that the same key gives. Throws Error
// unless it is one.
std::vector<std::string> letters_typed_as(const ListData& list, const std::string& typed,
                                          const Message& option_name);

// A phoneme that no word has is usually mistyped, or of another notation.
void announce_unknown_phonemes(const ListData& list, const std::vector<std::string>& typed,
                               const Message& option_name, Notices& notices);

// The letters or phonemes that --alphabet allows.
class AllowedLetters {
 public:
  // Throws Error for an item that is not one letter of the list, which must outlive it.
  explicit AllowedLetters(const ListData& list);

  bool spells(std::string_view word);

 private:
  const ListData& list_;
  std::unordered_set<std::string> allowed_;
  std::vector<std::string> letters_;
};

}  // namespace wordgraph::detail
