#pragma once

#include <filesystem>

#include "formats/entries.hpp"
#include "formats/hunspell/affix_file.hpp"
#include "formats/layout_context.hpp"

namespace wordgraph::detail {

// The words of a .dic file by the rules of its .aff: its stems or, if the context asks, all their forms.
Entries read_dictionary(const std::filesystem::path& file, const AffixFile& rules,
                        const LayoutContext& context);

}  // namespace wordgraph::detail
