#pragma once

#include <string>
#include <string_view>

#include "formats/layout_context.hpp"

namespace wordgraph::detail {

// A bullet, or a label such as "1." or "a)".
bool is_list_mark(std::string_view token);

// If most lines start with a bullet, a tick box or a label such as "1." or "a)", takes those off.
void remove_list_marks(std::string& text, const LayoutContext& context);

}  // namespace wordgraph::detail
