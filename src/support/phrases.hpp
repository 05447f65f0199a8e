#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wordgraph::detail {

using Notices = std::vector<std::string>;

// Users' text for a message: in quotes, shortened, and with nothing that a terminal would obey.
std::string in_quotes(std::string_view text);

// "1,234"
std::string with_commas(std::string digits);
std::string with_commas(std::uint64_t number);

// "1 word", "1,234 words"
std::string counted(std::uint64_t count, std::string_view one, std::string_view many = {});

// "a", "a or b", "a, b or c"
std::string alternatives(const std::vector<std::string>& items);

}  // namespace wordgraph::detail
