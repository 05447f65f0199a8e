#pragma once

#include <string_view>

#include <wordgraph/words.hpp>

#include "support/message.hpp"

namespace wordgraph::detail {

// WordList::why_missing, as data.
Message why_missing(const WordList& list, std::string_view word);

}  // namespace wordgraph::detail
