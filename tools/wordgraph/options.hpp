#pragma once

// The options that only the program has.

#include <array>
#include <vector>

#include "commands/command.hpp"
#include "commands/shared_options.hpp"

namespace wordgraph::detail::cli {

enum class Format { text, tsv, csv, json };

inline constexpr std::array<Named<Format>, 4> format_names = {
    {{"text", Format::text}, {"tsv", Format::tsv}, {"csv", Format::csv}, {"json", Format::json}}};

const std::vector<OptionSpec>& general_options();
// The command's, of which --format is the last, unless it only writes files.
std::vector<OptionSpec> own_options(const Command& command);
// Those, the ones for the list, and the general ones.
std::vector<OptionSpec> all_options(const Command& command);

}  // namespace wordgraph::detail::cli
