#pragma once

// Files of questions, spelled as a list would spell them. As in <wordgraph/queries.hpp>, but with the
// notices as data.

#include <wordgraph/queries.hpp>

#include "formats/reading.hpp"
#include "support/message.hpp"

namespace wordgraph::detail {

struct TargetColumn {
  std::string asked{};
  bool serves_several = false;  // Files, of which some may be plain lists.
  bool keeps_empty_rows = false;
};

std::vector<std::string> targets_in(const WordList& list, const Input& input, Notices& notices,
                                    const TargetColumn& column = {});

// Has `read` take it by the list's rules, and adds its notices under its name.
void read_companion_file(const WordList& list, const Input& input, Notices& notices,
                         const std::function<void(const Reading&)>& read);

Notices for_each_batch_of_pairs(const WordList& list, const Input& input,
                                const std::function<void(std::span<const WordPair>)>& batch,
                                std::size_t block_size = std::size_t{1} << 22U);

}  // namespace wordgraph::detail
