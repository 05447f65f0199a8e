#pragma once

#include <vector>

#include "formats/entries.hpp"
#include "words/list_data.hpp"

namespace wordgraph::detail {

struct Sifted {
  WordPool words;               // Sorted.
  std::vector<WordPool> names;  // Skipped for their capitals; not sorted.
  std::size_t usable = 0;       // Entries that were words, of any length.
  std::size_t entries = 0;
  FrequencyScale scale = FrequencyScale::automatic;  // Stays so without frequencies.
  bool is_dictionary = false;
};

// By the options, or else by the heading; `automatic` if there are no frequencies.
FrequencyScale scale_of(const Entries& entries, const ReadOptions& options, Notices& notices);

// Applies the character and case rules of `list` to one file's entries, and keeps those of the given lengths.
Sifted sift(Entries entries, const ListData& list, const LengthSet& lengths, Notices& notices);

}  // namespace wordgraph::detail
