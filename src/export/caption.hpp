#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "export/selection.hpp"

namespace wordgraph::detail {

// What a picture or a page is headed with.
struct Caption {
  std::string title;
  std::string facts;
  std::string key{};  // What the marks of a picture mean.
};

Caption caption_of(const Selection& selection, const ExportOptions& options,
                   std::optional<std::size_t> drawn_edges = {});

// The rows in the order in which they deserve a label: those asked for, then the commonest, or in a list that
// does not tell, the best connected.
std::vector<std::uint32_t> rows_by_prominence(const Selection& selection);

}  // namespace wordgraph::detail
