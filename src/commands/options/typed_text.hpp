#pragma once

// The values of options, as they are typed.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wordgraph::detail {

std::optional<std::uint64_t> parse_whole_number(std::string_view text);

// The shortest that reads back as `number`.
std::string real_number_text(double number);

std::string without_spaces_around(std::string_view text);

// Each part without the spaces around it.
std::vector<std::string> split(std::string_view text, char separator);

// "a, b," or "a b". A text with none gives one empty name, for its option to refuse.
std::vector<std::string> typed_names(std::string_view text);

// "; did you mean 'ladder'?" if one of `names` is close to `typed`, and otherwise empty.
std::string suggestion(std::string_view typed, const std::vector<std::string>& names,
                       std::string_view prefix = {});

}  // namespace wordgraph::detail
