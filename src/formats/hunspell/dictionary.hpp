#pragma once

#include <optional>

#include "formats/entries.hpp"
#include "formats/hunspell/affix_file.hpp"
#include "formats/reading.hpp"

namespace wordgraph::detail {

// Which forms of a dictionary are wanted.
struct Expansion {
  std::size_t max_words;
  LengthSet lengths;
  // Not if a query fixes the lengths, or all must be made before letters can be counted.
  bool length_option_helps;
};

// Nothing unless the input is a .dic file with its .aff. Throws Error if a list that `expands` lacks that.
std::optional<AffixFile> affixes_beside(const Reading& reading, bool expands);

// The words of a .dic file by the rules of its .aff: its stems, or all their forms.
Entries read_dictionary(const Reading& reading, const AffixFile& rules,
                        const std::optional<Expansion>& expansion);

// The stems of a .dic file without its .aff, or the words of a list that starts with their number. Nothing
// for other text.
std::optional<Entries> read_lone_dictionary(std::string_view text, const Reading& reading,
                                            bool is_of_questions);

}  // namespace wordgraph::detail
