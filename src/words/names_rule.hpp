#pragma once

#include "words/entry_scan.hpp"

namespace wordgraph::detail {

// Whether the entries with capitals are names: at least 100 of them, and 1% of them, also stand there
// in lower case. Looks at all lengths, and counts repeats once.
bool holds_names(const Entries& entries, const Scan& scan);

}  // namespace wordgraph::detail
