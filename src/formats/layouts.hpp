#pragma once

// A reader for each layout. Each gives nothing if the text is not in its layout.

#include <optional>
#include <string_view>

#include "formats/entries.hpp"
#include "formats/layout_context.hpp"

namespace wordgraph::detail {

std::optional<Entries> read_pattern_layout(std::string_view text, const LayoutContext& context);
std::optional<Entries> read_bare_sounds_layout(std::string_view text, const LayoutContext& context);
std::optional<Entries> read_pronouncing_layout(std::string_view text, const LayoutContext& context);
std::optional<Entries> read_json_layout(std::string_view text, const LayoutContext& context);
std::optional<Entries> read_typed_layout(std::string_view text, const LayoutContext& context);
std::optional<Entries> read_hunspell_layout(std::string_view text, const LayoutContext& context);
std::optional<Entries> read_one_line_layout(std::string_view text, const LayoutContext& context);
std::optional<Entries> read_table_layout(std::string_view text, const LayoutContext& context);

// Throws Error for a pattern that is no regular expression.
void check_pattern(const std::string& pattern);

// Whether most lines hold a word and its pronunciation, or a header says so.
bool looks_like_pronunciations(std::string_view text);

}  // namespace wordgraph::detail
