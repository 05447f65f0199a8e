#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

namespace wordgraph::detail {

// Also a size. y grows downwards.
struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
  Point& operator+=(Point other) { return *this = *this + other; }

  [[nodiscard]] double squared() const { return x * x + y * y; }
  [[nodiscard]] double length() const { return std::sqrt(squared()); }
  [[nodiscard]] Point transposed() const { return {y, x}; }
};

struct Box {
  Point centre;
  Point size;

  template <class Things, class PlaceOf = std::identity>
  static Box around(const Things& things, PlaceOf place_of = {}) {
    if (things.empty()) return {};
    Point low = std::invoke(place_of, things[0]);
    Point high = low;
    for (const auto& thing : things) {
      const Point point = std::invoke(place_of, thing);
      low = {std::min(low.x, point.x), std::min(low.y, point.y)};
      high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {(low + high) * 0.5, high - low};
  }

  // How far the two reach into each other along each axis.
  [[nodiscard]] Point overlap(const Box& other) const {
    return (size + other.size) * 0.5 -
           Point{std::abs(centre.x - other.centre.x), std::abs(centre.y - other.centre.y)};
  }
  [[nodiscard]] bool meets(const Box& other) const { return overlap(other).x > 0 && overlap(other).y > 0; }

  [[nodiscard]] Box grown(double margin) const { return {centre, size + Point{margin, margin} * 2}; }

  // Whether the straight line between two points enters it.
  [[nodiscard]] bool is_crossed(Point from, Point to) const {
    const Point along = to - from;
    if (!meets({(from + to) * 0.5, {std::abs(along.x), std::abs(along.y)}})) return false;
    const Point offset = centre - from;
    return 2 * std::abs(offset.x * along.y - offset.y * along.x) <=
           size.x * std::abs(along.y) + size.y * std::abs(along.x);
  }

  // Moves it the least that puts it within a frame whose corner is at 0.
  void keep_within(Point frame) {
    centre.x = std::max(size.x / 2, std::min(centre.x, frame.x - size.x / 2));
    centre.y = std::max(size.y / 2, std::min(centre.y, frame.y - size.y / 2));
  }
};

}  // namespace wordgraph::detail
