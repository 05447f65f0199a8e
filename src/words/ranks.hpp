#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "words/list_data.hpp"

namespace wordgraph::detail {

// Where words stand by commonness among those of a list before any filter, so that no filter moves them.
class Ranks {
 public:
  // Among the words of one length, or of all. Throws Error if other lengths were never read.
  Ranks(const ListData& list, std::optional<std::size_t> length);

  // 1 + the words that are commoner.
  [[nodiscard]] std::size_t of(Commonness word) const;

 private:
  std::vector<Commonness> commonest_first_;
};

}  // namespace wordgraph::detail
