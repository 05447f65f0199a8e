#pragma once

#include <string>

#include "formats/entries.hpp"
#include "formats/input.hpp"
#include "formats/layout_context.hpp"

namespace wordgraph::detail {

struct FileEntries {
  std::string name;
  Entries entries{};
  bool expanded = false;
  Message advice{};   // For entries with spaces or punctuation.
  Notices notices{};  // They do not name the file.
};

// Decodes a file, tells its layout and takes the entries out of it.
FileEntries read_entries(const Input& input, const LayoutOptions& options);

}  // namespace wordgraph::detail
