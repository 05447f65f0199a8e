#pragma once

// From one file's entries to phonemes, with notices of how they were understood.

#include "formats/roles/readers.hpp"
#include "words/list_data.hpp"
#include "words/sounds/pronunciation.hpp"

namespace wordgraph::detail {

// Thrown for a list without readable pronunciations where sounds were asked for.
class NoSounds : public Failure {
 public:
  using Failure::Failure;
};

// A file of this name and without entries stands for the built-in list.
inline constexpr const char* builtin_name = "@builtin";

Pronunciations read_pronunciations(FileEntries& file, const ListData& list);

// Says what was understood: the notation, the phonemes, an example, and how many further pronunciations of
// its spellings were left out.
Message reading_notice(const Pronunciations& read, std::size_t left_out);

// The list's options, for a file in this notation.
PhonemeRules phoneme_rules(const ReadOptions& options, Notation notation);

}  // namespace wordgraph::detail
