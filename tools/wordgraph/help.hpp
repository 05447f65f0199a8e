#pragma once

#include <string>

#include "options.hpp"

namespace wordgraph::detail::cli {

constexpr std::string_view tagline = "word-ladder distances, pictures and connectivity";
constexpr std::string_view exit_status_help =
    "0 for an answer; 1 when ladder, connect, check, hint, puzzle or export --from finds none; 2 for a wrong "
    "call, "
    "bad input or a failed write.";

std::string version_line();
std::string overview();
std::string command_help(const Command& command);

// "-w, --words FILE"
std::string synopsis(const OptionSpec& option);
// Its help, with its choices and whether it may be repeated.
std::string explanation(const OptionSpec& option);

}  // namespace wordgraph::detail::cli
