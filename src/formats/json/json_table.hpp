#pragma once

#include "formats/reading.hpp"
#include "formats/rows/roles.hpp"

namespace wordgraph::detail {

bool looks_like_json(std::string_view text);

// The rows of JSON, or of its like in other languages. Nothing for other text.
std::optional<Table> json_table(std::string_view text, const Reading& reading, const Roles& roles);

// The first array of strings in a program, or a file of nothing but quoted strings and commas.
std::optional<Table> source_array(std::string_view text, const Reading& reading, const Roles& roles);

}  // namespace wordgraph::detail
