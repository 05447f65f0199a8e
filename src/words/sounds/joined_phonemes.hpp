#pragma once

#include "words/sounds/pronunciation.hpp"

namespace wordgraph::detail {

// Makes one phoneme of each diphthong and affricate that the file writes as two, as the field counts them,
// and adds those to its rules.
void join_phonemes(Pronunciations& read);

}  // namespace wordgraph::detail
