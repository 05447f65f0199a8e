#pragma once

// What to tell the user about a file whose entries are not plain words. Judged from a sample.

#include <string>
#include <string_view>

#include "formats/entries.hpp"
#include "formats/layout_context.hpp"

namespace wordgraph::detail {

// Only letters, spaces, hyphens and apostrophes.
bool is_phrase(std::string_view text);

// `text` as a regular expression that matches only itself.
std::string literally(std::string_view text);

// "; --pattern … takes 'cold' out of 'word=cold,f=90'" if most lines hold a word in like surroundings,
// and otherwise nothing.
Message pattern_for_lines(std::string_view text);

// Gives notice of numbered entries and of bare numbers. Returns what to do about the entries with spaces
// or punctuation.
Message advise(const Entries& entries, const LayoutContext& context);

}  // namespace wordgraph::detail
