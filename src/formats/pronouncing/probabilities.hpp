#pragma once

#include <string>

#include "formats/layout_context.hpp"

namespace wordgraph::detail {

// Takes out the numbers that Kaldi and the Montreal Forced Aligner put between a spelling and its phonemes,
// on all lines or on some. A table with a header or with counts keeps its columns.
void remove_probabilities(std::string& text, const LayoutContext& context);

}  // namespace wordgraph::detail
