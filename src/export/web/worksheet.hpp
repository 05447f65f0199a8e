#pragma once

#include <wordgraph/export.hpp>

#include "support/output.hpp"

namespace wordgraph::detail {

// A clue serves its word in any case, unless that has one of its own.
std::string clue_key(const WordList& list, std::string_view word);

// write_sheet. Does not flush.
void write_puzzle_sheet(Output& out, const WordGraph& graph, const std::vector<Puzzle>& puzzles,
                        const SheetOptions& options);

}  // namespace wordgraph::detail
