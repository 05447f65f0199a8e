#pragma once

#include <optional>
#include <vector>

#include "export/layout/curve.hpp"

namespace wordgraph::detail {

// Bends edges around the words that they would run behind, where they would pass for two edges.
class EdgeRouter {
 public:
  // The boxes do not meet. Edges keep `clearance` from them where there is room, and no point of their curves
  // leaves `bounds`.
  EdgeRouter(std::vector<Box> boxes, double clearance, Box bounds);

  // Between two words, either of which may be among the boxes. Missing if a straight line will do, or
  // nothing.
  std::optional<Curve> route(Point from, Point to);

 private:
  struct Corner {
    Point place;
    bool is_tight;
  };

  [[nodiscard]] std::optional<Curve> bow(Point from, Point to, double margin) const;
  // Through corners, none of which makes it longer than `most`; empty if there is no such way.
  [[nodiscard]] std::vector<Point> shortest_way(Point from, Point to, double most) const;
  [[nodiscard]] Curve rounded(const std::vector<Point>& way) const;
  [[nodiscard]] bool is_clear(const Curve& curve, double margin) const;
  [[nodiscard]] bool is_clear(Point from, Point to, double margin) const;
  void choose_obstacles(Point from, Point to, double most);

  std::vector<Box> boxes_;
  double clearance_;
  Box bounds_;
  std::vector<Corner> corners_;
  std::vector<Box> obstacles_;  // Those that the edge at hand may meet.
};

}  // namespace wordgraph::detail
