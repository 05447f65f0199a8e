#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "export/layout/curve.hpp"
#include "export/selection.hpp"

namespace wordgraph::detail {

struct Arrow {
  Curve curve;  // Its middle piece lies between the columns.
  Point tip;

  [[nodiscard]] Point between_columns(double share) const { return curve.along(1, share); }
};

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
  // The number of bands that lets the cells grow largest in `frame`, with columns of at least that width if
  // any can.
  [[nodiscard]] std::size_t best_count(Point frame, Point cell, double least_width) const;
  // What many arrows would like beyond that, in cells.
  [[nodiscard]] double crossing_room() const;
  // The rows at each step.
  [[nodiscard]] const std::vector<std::vector<std::uint32_t>>& layers() const { return layers_; }
  // Where the column of each step stands, and its greatest size, filling a frame with its corner at 0.
  // Columns narrow as far as `least_width` to make room where many arrows cross.
  [[nodiscard]] std::vector<Box> rooms(std::size_t bands, Point frame, double least_width = HUGE_VAL) const;
  // From the word at `step` to one a step on. It bends only outside their columns, which are so wide, and so
  // passes behind no other word. It leaves and arrives level with the centres of the boxes.
  [[nodiscard]] Arrow arrow(std::size_t bands, std::size_t step, const Box& from, const Box& to,
                            std::span<const double> widths, double head) const;

 private:
  [[nodiscard]] std::size_t columns(std::size_t bands) const { return (layers_.size() + bands - 1) / bands; }
  [[nodiscard]] std::vector<double> heights(std::size_t bands) const;

  // One step's share of `crossing_room`.
  [[nodiscard]] double crossing_room_at(std::size_t step) const;

  std::vector<std::vector<std::uint32_t>> layers_;
  std::size_t size_;
};

}  // namespace wordgraph::detail
