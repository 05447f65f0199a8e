#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "words/sounds/sounds.hpp"

namespace wordgraph::detail {

struct Pronunciation {
  std::string spelling;  // Normalised; in a file without spellings, the phonemes between slashes.
  std::string phonemes;
  std::string_view transcription;  // In the file's entries.
  double frequency;                // Of its row, if it is the first there.
  bool was_capitalised;
  std::uint32_t place = 0;  // Of a built-in word.
};

struct Pronunciations {
  PhonemeRules rules;
  std::vector<Pronunciation> all;  // In the file's order.
  Sounds::Inventory inventory;
  bool is_builtin = false;
  bool is_partial = false;   // It lacks some lengths.
  bool were_joined = false;  // The digraphs are the program's choice.
};

}  // namespace wordgraph::detail
