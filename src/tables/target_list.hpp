#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include <wordgraph/queries.hpp>

#include "tables/front_end.hpp"
#include "words/read_words.hpp"

namespace wordgraph::detail {

// Words that a command is asked about: those that were typed, and then the rows of some files.
struct TargetList {
  std::vector<std::string> words{};
  std::vector<std::filesystem::path> files{};
  std::string column{};
  bool is_named = false;  // Even if it is empty.

  [[nodiscard]] bool is_given() const { return is_named || !words.empty() || !files.empty(); }
  // In order, with repeats, and spelled as `list` would spell them.
  std::vector<std::string> read(FrontEnd& front, const WordList& list, bool keeps_empty_rows = false) const;
  // Two words at a time, or the files' rows.
  void read_pairs(FrontEnd& front, const WordList& list,
                  const std::function<void(std::span<const WordPair>)>& batch) const;
  // As a second list, by the rules of `list`.
  WordList read_list(FrontEnd& front, const WordList& list, Filtered filtered) const;
};

}  // namespace wordgraph::detail
