#pragma once

#include "words/kept_words.hpp"
#include "words/list_data.hpp"

namespace wordgraph::detail {

// The lengths that the list's options keep.
LengthSet wanted_lengths(const ListData& list);

// Removes words by commonness, then by length and letters, then those that `only` lacks or
// `list.unwanted` has, and records why. The order of a hunspell dictionary ranks nothing.
void apply_filters(ListData& list, const std::optional<KeptWords>& only, bool is_dictionary);

// Throws Error unless something tells which of its words are common.
void require_ranks(const ListData& list, const Message& asker);

}  // namespace wordgraph::detail
