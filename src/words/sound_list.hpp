#pragma once

// From the entries of pronouncing dictionaries to a list of named sounds.

#include <vector>

#include "formats/read_entries.hpp"
#include "words/list_data.hpp"

namespace wordgraph::detail {

// Thrown for a list without pronunciations where sounds were asked for.
class NoSounds : public Failure {
 public:
  using Failure::Failure;
};

// Fills in the list's words and sounds, without those in `list.unwanted`. `counts` are frequencies by
// spelling, if they come from elsewhere.
void name_sounds(ListData& list, std::vector<FileEntries>& files, const WordPool* counts);

// Adds what `other` has and `list` lacks. The names that `list` has keep their meaning.
void add_sounds(ListData& list, const ListData& other);

}  // namespace wordgraph::detail
