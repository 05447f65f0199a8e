#pragma once

#include <wordgraph/words.hpp>

#include "words/byte_source.hpp"

namespace wordgraph::detail {

// read_words for any source of bytes.
WordList read_words_from(ByteSource bytes, const ReadOptions& options);

}  // namespace wordgraph::detail
