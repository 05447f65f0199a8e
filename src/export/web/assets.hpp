#pragma once

// The files of this folder, as CMake embeds them.

#include <string_view>

namespace wordgraph::detail {

extern const std::string_view explorer_markup;
extern const std::string_view explorer_style;
extern const std::string_view explorer_script;  // Empty if esbuild was not found.
extern const std::string_view d3_script;        // With its licence; empty if D3 was not found.
extern const std::string_view worksheet_style;

}  // namespace wordgraph::detail
