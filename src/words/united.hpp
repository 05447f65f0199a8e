#pragma once

#include <wordgraph/words.hpp>

namespace wordgraph::detail {

// The union of two lists, under the rules of the first.
WordList united(const WordList& first, const WordList& second);

}  // namespace wordgraph::detail
