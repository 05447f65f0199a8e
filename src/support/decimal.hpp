#pragma once

#include <optional>
#include <string_view>

namespace wordgraph::detail {

// A finite number such as "-2.5e3", with a point in every locale. libc++ has no from_chars for it.
std::optional<double> parse_decimal(std::string_view text);

}  // namespace wordgraph::detail
