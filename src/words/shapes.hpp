#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "words/list_data.hpp"

namespace wordgraph::detail {

// Tells a list's vowels from its consonants. One object serves one thread.
class Shapes {
 public:
  // The list must outlive it.
  explicit Shapes(const ListData& list);

  // C or V, T for a tone, and ? for a letter of another script or a sign. A phoneme with the main stress has
  // its kind in lower case.
  char kind_of(const std::string& letter, bool is_first);
  // That of each letter.
  std::string kinds_of(std::string_view spelling);
  // Only C and V. Empty if a letter is of no kind.
  std::string shape_of(std::string_view spelling);

 private:
  const ListData& list_;
  std::u32string vowels_;
  std::unordered_map<std::string, char> known_;
  std::vector<std::string> letters_;
};

}  // namespace wordgraph::detail
