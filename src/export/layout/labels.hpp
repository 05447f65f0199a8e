#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "export/layout/geometry.hpp"

namespace wordgraph::detail {

// In ems of a usual sans-serif font. The real one is known only where the picture is shown.
double text_width(std::string_view text);

bool is_right_to_left(std::string_view text);

// Pushes boxes apart within any frame, whose corner is at 0. Returns whether none meets another in the end.
bool separate(std::span<Box> boxes, std::optional<Point> frame, int most_rounds);

// Takes boxes in `order`, each unless it meets one that was taken.
std::vector<bool> choose_apart(std::span<const Box> boxes, std::span<const std::uint32_t> order);

}  // namespace wordgraph::detail
