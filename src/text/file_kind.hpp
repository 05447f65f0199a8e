#pragma once

#include <string>
#include <string_view>

namespace wordgraph::detail {

// Throws Error, naming the kind, if `start` has the signature of a spreadsheet, PDF or the like.
void refuse_known_formats(const std::string& name, std::string_view start);

// Throws Error if decoded text starts with more control characters than a text file would hold.
void refuse_binary(const std::string& name, std::string_view text);

}  // namespace wordgraph::detail
