#pragma once

// The readers of <wordgraph/queries.hpp> for any source of bytes.

#include <wordgraph/queries.hpp>

#include "words/byte_source.hpp"

namespace wordgraph::detail {

Targets read_targets_from(const WordList& list, ByteSource bytes);

std::vector<std::string> read_pairs_from(const WordList& list, ByteSource bytes, std::size_t block_size,
                                         const std::function<void(std::span<const WordPair>)>& batch);

Problems read_problems_from(ByteSource bytes, const std::string& encoding);

}  // namespace wordgraph::detail
