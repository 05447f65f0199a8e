#pragma once

// Text between tabs, semicolons, commas or spaces, with a spreadsheet's quoting.

#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/table/table.hpp"

namespace wordgraph::detail {

// The one that a "sep=" line names, else the first that splits most lines or a header.
std::optional<char> find_separator(std::string_view text);

// Below it, a line that starts with # and has its cells is a row.
struct KnownHeader {
  std::size_t line;
  std::size_t cells;
};

struct SplitRules {
  std::size_t lines_before = 0;
  std::optional<KnownHeader> header{};
  bool keeps_empty_rows = false;  // Below that header.
  bool quotes_span_lines = true;
};

// A space as the separator stands for any run of spaces and tabs. Comments and "sep=" are dropped.
Table split_rows(std::string_view text, char separator, const SplitRules& rules = {});

}  // namespace wordgraph::detail
