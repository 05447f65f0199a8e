#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "formats/entries.hpp"
#include "words/list_data.hpp"

namespace wordgraph::detail {

// How many entries were of one kind, and the first of them.
struct Tally {
  std::size_t count = 0;
  std::size_t index = 0;
  std::string_view example;

  void note(std::string_view entry, std::size_t at) {
    if (count++ > 0) return;
    example = entry;
    index = at;
  }
};

// A word in the entries' text, as it was typed.
struct Stretch {
  std::uint32_t start;
  std::uint16_t size;
  std::uint8_t traits;
};

// Entries sorted out by the character rules, in NFC. The tallies cover all lengths.
struct Scan {
  std::vector<WordPool> lower;
  std::vector<WordPool> capitalised;
  // Where the words of other lengths stand, in the rare case that the rule for names needs them.
  std::vector<std::vector<Stretch>> others;
  std::size_t entries = 0;
  std::size_t lower_count = 0;
  Tally capitals;
  Tally not_words;
  Tally unusable;
  Tally too_long;
};

Scan scan_entries(const Entries& entries, const ListData& list, const LengthSet& lengths);

}  // namespace wordgraph::detail
