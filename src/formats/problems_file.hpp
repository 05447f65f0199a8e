#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include <wordgraph/queries.hpp>

#include "support/message.hpp"

namespace wordgraph::detail {

// Whose names for a case's parts a file uses.
enum class ProblemKeys { own, leetcode_127, leetcode_433 };

// The input of `solve`. Hands over each case as it comes, with words that name it, so that a fault
// further on loses no answer.
ProblemKeys read_problems_file(const std::filesystem::path& file, const std::string& encoding,
                               Notices& notices,
                               const std::function<void(Problem problem, const std::string& where)>& take);

}  // namespace wordgraph::detail
