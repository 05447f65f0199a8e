#pragma once

#include <string>

#include "formats/layout_context.hpp"

namespace wordgraph::detail {

// If most lines start with a bullet, a tick box or a label such as "1." or "a)", takes those off.
void remove_list_marks(std::string& text, const LayoutContext& context);

}  // namespace wordgraph::detail
