#pragma once

#include <string>
#include <string_view>

#include "export/selection.hpp"

namespace wordgraph::detail {

// DOT text as an SVG, PNG or PDF file, drawn by Graphviz. At 72 dots an inch, a point is a pixel.
std::string render(std::string_view dot, GraphFormat format, int dots_an_inch);

// Graphviz draws boxes, and reports success, when no font has a script. Asks fontconfig, if present.
Notices check_fonts(const Selection& selection);

}  // namespace wordgraph::detail
