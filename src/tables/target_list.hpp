#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tables/front_end.hpp"

namespace wordgraph::detail {

// Words that a command is asked about: those that were typed, and then the rows of some files.
struct TargetList {
  std::vector<std::string> words{};
  std::vector<std::filesystem::path> files{};
  std::string column{};

  [[nodiscard]] bool is_given() const { return !words.empty() || !files.empty(); }
  // In order, with repeats, and spelled as `list` would spell them.
  std::vector<std::string> read(FrontEnd& front, const WordList& list, bool keeps_empty_rows = false) const;
};

}  // namespace wordgraph::detail
