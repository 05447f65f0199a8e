#pragma once

#include <span>
#include <string>
#include <string_view>

#include <wordgraph/notation.hpp>

#include "support/message.hpp"

namespace wordgraph::detail {

struct Judgement {
  Notation notation;  // `automatic` if the transcriptions leave a doubt,
  Message doubt{};    // which this states with its cures.
};

// Whether a colon stands between all phonemes, as in k:'æ:t, and so marks no length.
bool is_parted_by_colons(std::span<const std::string_view> transcriptions);

// From all the transcriptions of a file, and the digraphs that the user gave.
Judgement judge_notation(std::span<const std::string_view> transcriptions,
                         std::span<const std::string> digraphs);

}  // namespace wordgraph::detail
