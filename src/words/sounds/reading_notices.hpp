#pragma once

#include "support/message.hpp"
#include "words/sounds/pronunciation.hpp"

namespace wordgraph::detail {

// Says what was understood: the notation, the number of phonemes and an example; and any diphthongs that
// count as two phonemes.
void announce_reading(const Pronunciations& read, Notices& notices);

}  // namespace wordgraph::detail
