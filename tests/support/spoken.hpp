#pragma once

#include "support/helpers.hpp"

namespace wordgraph::test {

// "cat=k æ t" for each word.
inline Words sounds_in(const WordList& list) {
  Words rows;
  for (const std::string& word : words_of(list)) rows.push_back(word + '=' + list.sounds_of(word));
  return rows;
}

inline WordList spoken(const std::string& bytes, ReadOptions options = {}) {
  options.sounds = true;
  return read(bytes, "list.txt", options);
}

}  // namespace wordgraph::test
