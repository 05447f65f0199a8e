#pragma once

#include <wordgraph/research.hpp>

namespace wordgraph::detail {

// As `contrasts`, but it never holds more of the graph than one length for each thread.
std::vector<Contrast> list_contrasts(const WordList& list, std::size_t max_edges, bool weighted,
                                     const Progress& progress);

}  // namespace wordgraph::detail
