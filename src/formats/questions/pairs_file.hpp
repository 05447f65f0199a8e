#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "formats/input.hpp"
#include "formats/layout_context.hpp"

namespace wordgraph::detail {

using PairVisitor = std::function<void(std::string_view begin, std::string_view target)>;

// Streams the rows of a file of pairs, as they were typed, in blocks of about `block_size` bytes.
Notices read_pairs_file(const Input& input, const LayoutOptions& options, std::size_t block_size,
                        const PairVisitor& visit);

}  // namespace wordgraph::detail
