#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <wordgraph/queries.hpp>

#include "support/message.hpp"

namespace wordgraph::detail {

// The input of `solve`: JSON objects, or a case a line.
std::vector<Problem> read_problems_file(const std::filesystem::path& file, const std::string& encoding,
                                        Notices& notices);

}  // namespace wordgraph::detail
