#pragma once

// From one file's entries to phonemes, with notices of how they were understood.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/read_entries.hpp"
#include "words/list_data.hpp"

namespace wordgraph::detail {

// Thrown for a list without readable pronunciations where sounds were asked for.
class NoSounds : public Failure {
 public:
  using Failure::Failure;
};

struct Pronunciation {
  std::string spelling;  // Normalised; in a file without spellings, the phonemes between slashes.
  std::string phonemes;
  std::string_view transcription;  // In the file's entries.
  double frequency;                // Of its row, if it is the first there.
  bool was_capitalised;
};

struct Pronunciations {
  PhonemeRules rules;
  std::vector<Pronunciation> all;  // In the file's order.
  Sounds::Inventory inventory;
};

Pronunciations read_pronunciations(FileEntries& file, const ListData& list);

// The list's options, for a file in this notation.
PhonemeRules phoneme_rules(const ReadOptions& options, Notation notation);

}  // namespace wordgraph::detail
