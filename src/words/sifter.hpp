#pragma once

#include <bitset>
#include <string>
#include <vector>

#include <wordgraph/words.hpp>

#include "words/layouts/entries.hpp"
#include "words/unicode.hpp"
#include "words/word_pool.hpp"

namespace wordgraph::detail {

using LengthSet = std::bitset<max_letters + 1>;

struct Sifted {
  WordPool words;               // Sorted.
  std::vector<WordPool> names;  // Skipped for their capitals; not sorted.
  std::size_t usable = 0;       // Entries that were words, of any length.
  std::size_t entries = 0;
};

// Applies the character and case rules to one file's entries, and keeps those of the given lengths.
Sifted sift(const Entries& entries, const std::string& name, const ReadOptions& options,
            const LengthSet& lengths, Notices& notices);

}  // namespace wordgraph::detail
