#pragma once

// Options as Python spells them.

#include <string>
#include <string_view>

#include "commands/command.hpp"

namespace wordgraph::detail::python {

// "min-size" as "min_size", and "from" as "from_".
std::string keyword_of(std::string_view option);

// With options as keywords: any_chars=True.
std::string with_keywords(const Message& message);

}  // namespace wordgraph::detail::python
