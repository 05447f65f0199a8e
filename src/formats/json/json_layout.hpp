#pragma once

#include <string_view>

#include "formats/json/json_rewrite.hpp"
#include "formats/layout_context.hpp"
#include "formats/table/table.hpp"

namespace wordgraph::detail {

bool looks_like_json(std::string_view text);

// The rows that JSON text holds. Only looks_like_json text may be given.
Table json_table(std::string_view text, const LayoutContext& context,
                 JsonExtent extent = JsonExtent::whole_text);

}  // namespace wordgraph::detail
