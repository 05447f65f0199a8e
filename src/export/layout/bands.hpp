#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "export/layout/geometry.hpp"
#include "export/selection.hpp"

namespace wordgraph::detail {

// A Bézier curve, and the tip of its arrow.
using Arrow = std::array<Point, 5>;

// A place on each arrow for a note of its size, clear of the words, the other arrows and the other notes.
std::vector<std::optional<Box>> place_notes(std::span<const Arrow> arrows, std::span<const Point> sizes,
                                            std::vector<Box> taken);

// Ladders as a column of words for each step, in bands that wind like a snake when one would be too long.
// Everything runs to the right; to go down, transpose what goes in and what comes out.
class LadderBands {
 public:
  explicit LadderBands(const Selection& selection);

  // The room for so many bands if each word, with the space around it, takes `cell`.
  [[nodiscard]] Point extent(std::size_t bands, Point cell) const;
  // The number of bands that lets the cells grow largest in `frame`.
  [[nodiscard]] std::size_t best_count(Point frame, Point cell) const;
  // By row, filling a frame with its corner at 0.
  [[nodiscard]] std::vector<Point> places(std::size_t bands, Point frame, Point cell) const;
  // From the word at `step` to one a step on.
  [[nodiscard]] Arrow arrow(std::size_t bands, std::size_t step, const Box& from, const Box& to,
                            double head) const;

 private:
  [[nodiscard]] std::size_t columns(std::size_t bands) const { return (layers_.size() + bands - 1) / bands; }
  [[nodiscard]] std::vector<double> heights(std::size_t bands) const;

  std::vector<std::vector<std::uint32_t>> layers_;
  std::size_t size_;
};

}  // namespace wordgraph::detail
