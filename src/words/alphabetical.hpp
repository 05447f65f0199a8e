#pragma once

#include "text/language.hpp"
#include "words/word_pool.hpp"

namespace wordgraph::detail {

// Whether the places of these sorted words follow an alphabet, forwards or backwards.
bool came_in_alphabetical_order(const WordPool& words, const Language& language);

}  // namespace wordgraph::detail
