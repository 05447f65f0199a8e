#pragma once

#include "formats/entries.hpp"
#include "formats/layout_context.hpp"
#include "formats/table/table.hpp"

namespace wordgraph::detail {

// The word column, with the frequency column if there is one.
Entries table_entries(const Table& table, const LayoutContext& context);

}  // namespace wordgraph::detail
