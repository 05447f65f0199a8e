#pragma once

#include <string>

#include "options.hpp"

namespace wordgraph::detail::cli {

constexpr std::string_view tagline = "word-ladder distances, pictures and connectivity";
constexpr std::string_view exit_status_help =
    "0 for an answer; 1 when the ladder, puzzle or hint that was asked for does not exist, or a ladder is "
    "not legal; 2 for a wrong call, bad input or a failed write.";

std::string version_line();
std::string overview();
std::string command_help(const Command& command);

// "-w, --words FILE"
std::string synopsis(const Option& option);
// Its help, with its choices, its default and whether it may be repeated.
std::string explanation(const Option& option);

}  // namespace wordgraph::detail::cli
