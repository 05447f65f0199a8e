#pragma once

#include <wordgraph/puzzles.hpp>

#include "commands/front_end.hpp"
#include "ladders/puzzles/renewal.hpp"

namespace wordgraph::detail {

// Before the draw: what may make the puzzles worse than the setter expects.
void advise_setter(FrontEnd& front, const WordGraph& graph, const PuzzleOptions& options);

// After it: what became of each earlier row that does not stay as it was,
void announce_changes(FrontEnd& front, const std::vector<EarlierPuzzle>& earlier, const Renewal& renewal);

// and why fewer were found than were asked for, if so.
void announce_shortage(FrontEnd& front, const WordGraph& graph, const PuzzleOptions& options,
                       std::size_t found);

}  // namespace wordgraph::detail
