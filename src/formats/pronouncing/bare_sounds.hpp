#pragma once

// Files of pronunciations alone.

#include "formats/entries.hpp"
#include "formats/layout_context.hpp"

namespace wordgraph::detail {

// Where the "spellings" are the file's own phonemes, gives each back to its pronunciation, with a notice.
void restore_first_phonemes(Entries& entries, const LayoutContext& context);

}  // namespace wordgraph::detail
