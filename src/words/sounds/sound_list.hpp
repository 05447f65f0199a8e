#pragma once

// From the entries of pronouncing dictionaries to a list of named sounds.

#include <vector>

#include "words/kept_words.hpp"
#include "words/sounds/read_pronunciations.hpp"

namespace wordgraph::detail {

// Fills in the list's words and sounds, without the spellings that `only` lacks or `list.unwanted` has.
// `counts` are frequencies by spelling, if they come from elsewhere.
void name_sounds(ListData& list, std::vector<FileEntries>& files, const std::optional<WordPool>& counts,
                 const std::optional<KeptWords>& only);

// Adds what `other` has and `list` lacks. The names that `list` has keep their meaning.
void add_sounds(ListData& list, const ListData& other);

}  // namespace wordgraph::detail
