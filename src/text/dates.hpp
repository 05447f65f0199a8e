#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace wordgraph::detail {

// "2027-01-31", with slashes too, and with the midnight that a data frame may add. The year comes first,
// since day and month cannot be told apart otherwise.
std::optional<std::chrono::sys_days> parse_date(std::string_view text);
std::string date_text(std::chrono::sys_days day);

}  // namespace wordgraph::detail
