#pragma once

// Stimuli that are pronunciations, although they stand between no slashes.

#include <string>
#include <string_view>
#include <vector>

#include "words/list_data.hpp"

namespace wordgraph::detail {

// Whether it is no name, and is written as no word would be: "B L IH K" or "blɪk".
bool is_bare_sound(const ListData& list, std::string_view typed);

// Puts slashes around those, with a notice. In a column that is clearly of sounds, so are "bit" and its like.
void enclose_bare_sounds(const ListData& list, std::vector<std::string>& typed, Notices& notices);

}  // namespace wordgraph::detail
