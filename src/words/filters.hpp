#pragma once

#include "words/list_data.hpp"

namespace wordgraph::detail {

// The lengths that the list's options keep.
LengthSet wanted_lengths(const ListData& list);

// Removes words by commonness, then by length, then those in `list.unwanted`, and records why.
void apply_filters(ListData& list);

}  // namespace wordgraph::detail
