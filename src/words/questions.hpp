#pragma once

// Files of questions, spelled as a list would spell them. As in <wordgraph/queries.hpp>, but with the
// notices as data.

#include <wordgraph/queries.hpp>

#include "formats/input.hpp"
#include "support/message.hpp"

namespace wordgraph::detail {

std::vector<std::string> targets_in(const WordList& list, const Input& input, Notices& notices,
                                    const std::string& column = {}, bool keeps_empty_rows = false);

Notices for_each_batch_of_pairs(const WordList& list, const Input& input,
                                const std::function<void(std::span<const WordPair>)>& batch,
                                std::size_t block_size = std::size_t{1} << 20U);

}  // namespace wordgraph::detail
