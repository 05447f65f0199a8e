#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "export/layout/geometry.hpp"
#include "search/compact.hpp"

namespace wordgraph::detail {

// Pushes boxes apart within any frame, whose corner is at 0. Returns whether none meets another in the end.
bool separate(std::span<Box> boxes, std::optional<Point> frame, int most_rounds);

// Pushing boxes apart shuffles them. This lets two trade places wherever that shortens their edges, and
// leaves them apart.
void untangle(std::vector<Box>& boxes, const CompactGraph& edges, Point frame);

// Moves a dot that lies on one of the labels just off it, to a side where there is room.
void uncover(Box& dot, std::span<const Box> labels, Point frame);

// For each box, how many have their centres in it.
std::vector<std::size_t> centres_within(std::span<const Box> boxes);

// Takes boxes in `order`, each unless it meets one that was taken, and no more than `most`.
std::vector<bool> choose_apart(std::span<const Box> boxes, std::span<const std::uint32_t> order,
                               std::size_t most);

}  // namespace wordgraph::detail
