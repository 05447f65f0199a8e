#pragma once

#include "export/caption.hpp"
#include "export/palette.hpp"
#include "support/output.hpp"

namespace wordgraph::detail {

// The graph's label, unless there is nothing to say: the title, the facts with the legend, and the key. It is
// under 5 ems and 8 pixels high, and its type shrinks where it would be wider than `width`.
void write_dot_heading(Output& out, const Caption& caption, const Palette& palette, double font,
                       double width);

}  // namespace wordgraph::detail
