#pragma once

// The values of the list's options, as users spell them.

#include <array>

#include <wordgraph/words.hpp>

#include "support/named.hpp"

namespace wordgraph::detail {

inline constexpr std::array<Named<Case>, 4> case_names = {
    {{"auto", Case::automatic}, {"fold", Case::fold}, {"lower", Case::lower}, {"keep", Case::keep}}};

inline constexpr std::array<Named<Letters>, 2> letters_names = {
    {{"grapheme", Letters::grapheme}, {"jamo", Letters::jamo}}};

}  // namespace wordgraph::detail
