#pragma once

#include <string>

#include "commands/results/rungs.hpp"
#include "commands/results/sink.hpp"
#include "support/output.hpp"
#include "text.hpp"

namespace wordgraph::detail::cli {

// A rung a line, each with its change; `added` are some of them, in order, and are marked.
void write_ladder(Output& out, const Style& style, const Rungs& rungs, Cell::Words ladder,
                  Cell::Words added = {});

// The whole ladder on one line.
std::string ladder_line(const Style& style, const Rungs& rungs, Cell::Words ladder);

// "cold → warm: 4 steps, 3 shortest ladders", or "no ladder", from the columns of those names.
std::string ladder_headline(const Style& style, const Row& row, std::string_view kind = "shortest ladder");

}  // namespace wordgraph::detail::cli
