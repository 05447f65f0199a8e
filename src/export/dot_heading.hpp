#pragma once

#include "export/caption.hpp"
#include "export/palette.hpp"
#include "support/output.hpp"

namespace wordgraph::detail {

// An HTML label with the title, and below it the facts and the legend. It is about 4.5 ems high, and its type
// shrinks where it would be wider than `width`.
void write_dot_heading(Output& out, const Caption& caption, const Palette& palette, double font,
                       double width);

}  // namespace wordgraph::detail
