#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <wordgraph/words.hpp>

#include "support/access.hpp"
#include "support/phrases.hpp"
#include "words/word_pool.hpp"

namespace wordgraph::detail {

struct Removed {
  std::string reason;  // Follows the word in a sentence.
  WordPool words;      // Sorted.
};

struct ListData {
  ReadOptions options;
  WordPool words;                 // Sorted.
  std::vector<WordPool> names;    // Skipped for their capitals.
  std::vector<Removed> unwanted;  // By --exclude and --avoid, listed or not.
  std::vector<Removed> removed;   // By any filter.
  Notices notices;
  bool builtin = false;
  bool ranked = true;
  bool verbatim = false;  // Queries are not trimmed or folded.
};

// `word` may be in any encoding. Control characters become U+FFFD, so that a query stays one cell.
std::string normalize_query(const ListData& list, std::string_view word);

// A list of exactly these words, after NFC, that are as long as `like`.
WordList verbatim_words(const std::vector<std::string>& words, std::string_view like);

// The union of two lists, under the rules of the first.
WordList united(const WordList& first, const WordList& second);

}  // namespace wordgraph::detail
