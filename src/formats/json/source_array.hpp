#pragma once

#include <optional>
#include <string_view>

#include "formats/entries.hpp"
#include "formats/layout_context.hpp"

namespace wordgraph::detail {

// The first array of strings in the source code of a program.
std::optional<Entries> read_source_array(std::string_view text, const LayoutContext& context);

// A file of nothing but quoted strings and commas: such an array without its brackets.
std::optional<Entries> read_bare_strings(std::string_view text);

}  // namespace wordgraph::detail
