#pragma once

#include "words/kept_words.hpp"
#include "words/list_data.hpp"

namespace wordgraph::detail {

// The lengths that the list's options keep.
LengthSet wanted_lengths(const ListData& list);

// Removes words by commonness, then by length and letters, then those that `only` lacks or
// `list.unwanted` has, and records why.
void apply_filters(ListData& list, const std::optional<KeptWords>& only);

}  // namespace wordgraph::detail
