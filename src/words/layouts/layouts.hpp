#pragma once

// A reader for each layout. Each gives nothing if the text is not in its layout.

#include <optional>
#include <string>
#include <string_view>

#include "words/layouts/entries.hpp"

namespace wordgraph::detail {

std::optional<Entries> read_json_layout(std::string_view text, const LayoutContext& context);
std::optional<Entries> read_hunspell_layout(std::string_view text, const LayoutContext& context);
std::optional<Entries> read_one_line_layout(std::string_view text, const LayoutContext& context);
std::optional<Entries> read_table_layout(std::string_view text, const LayoutContext& context);

// Whether the file's name ends in `ending`, in any case, with or without ".gz".
bool has_ending(const std::string& name, const std::string& ending);

inline bool is_named_as_table(const std::string& name) {
  return has_ending(name, ".csv") || has_ending(name, ".tsv");
}

}  // namespace wordgraph::detail
