#pragma once

// The values of options, as users spell them.

#include <array>

#include <wordgraph/ladders.hpp>

#include "support/named.hpp"

namespace wordgraph::detail {

inline constexpr std::array<Named<Case>, 4> case_names = {
    {{"auto", Case::automatic}, {"fold", Case::fold}, {"lower", Case::lower}, {"keep", Case::keep}}};

inline constexpr std::array<Named<Letters>, 2> letters_names = {
    {{"grapheme", Letters::grapheme}, {"jamo", Letters::jamo}}};

inline constexpr std::array<Named<Homophones>, 2> homophones_names = {
    {{"merge", Homophones::merge}, {"separate", Homophones::separate}}};

inline constexpr std::array<Named<Cost>, 2> cost_names = {
    {{"alphabet", Cost::alphabet}, {"rarity", Cost::rarity}}};

inline constexpr std::array<Named<Rules>, 3> rules_names = {{{"classic", Rules::classic},
                                                             {"leetcode-127", Rules::leetcode_127},
                                                             {"leetcode-433", Rules::leetcode_433}}};

}  // namespace wordgraph::detail
