// One gentle bow is easiest to follow, so that is tried first. Failing that, an edge takes the shortest way
// past the boxes' corners, by A*. Graphviz's own router gives up on the whole picture if any two boxes stand
// close.
#include "export/layout/router.hpp"

#include <queue>
#include <tuple>
#include <utility>

#include "support/cancel.hpp"

namespace wordgraph::detail {
namespace {

// In pixels. Graphviz gets places to a tenth, and draws an outline around each box.
constexpr double least_margin = 0.8;

}  // namespace

EdgeRouter::EdgeRouter(std::vector<Box> boxes, double clearance, Box bounds)
    : boxes_(std::move(boxes)), clearance_(clearance), bounds_(bounds) {
  for (const Box& box : boxes_) {
    for (const bool is_tight : {false, true}) {
      const Point half = box.grown(is_tight ? 1.5 * least_margin : 1.2 * clearance).size * 0.5;
      for (const Point offset : {half, half * -1, Point{half.x, -half.y}, Point{-half.x, half.y}}) {
        const Box corner{box.centre + offset, {}};
        if (bounds_.meets(corner) && std::none_of(boxes_.begin(), boxes_.end(), [&](const Box& other) {
              return other.grown(least_margin).meets(corner);
            }))
          corners_.push_back({corner.centre, is_tight});
      }
    }
  }
}

std::optional<Curve> EdgeRouter::route(Point from, Point to) {
  stop_if_cancelled();
  const double nearby = 1.5 * (to - from).length() + 16 * clearance_;
  choose_obstacles(from, to, nearby);
  for (const double margin : {clearance_, clearance_ / 2}) {
    if (is_clear(from, to, margin)) return std::nullopt;
    if (std::optional<Curve> curve = bow(from, to, margin)) return curve;
  }
  std::vector<Point> way = shortest_way(from, to, nearby);
  if (way.empty()) {
    choose_obstacles(from, to, HUGE_VAL);
    way = shortest_way(from, to, HUGE_VAL);
  }
  return way.size() > 2 ? std::optional(rounded(way)) : std::nullopt;
}

void EdgeRouter::choose_obstacles(Point from, Point to, double most) {
  obstacles_.clear();
  for (const Box& box : boxes_) {
    const double detour =
        (box.centre - from).length() + (box.centre - to).length() - box.grown(clearance_).size.length();
    if (detour <= most && !box.meets({from, {}}) && !box.meets({to, {}})) obstacles_.push_back(box);
  }
}

std::optional<Curve> EdgeRouter::bow(Point from, Point to, double margin) const {
  const Point along = to - from;
  const Point across = Point{along.y, -along.x} * (1 / along.length());
  const int steps = static_cast<int>(std::min(0.42 * along.length() / clearance_, 24.0));
  for (int step = 1; step <= steps; ++step) {
    for (const auto& [first, second] : {std::pair(1.0, 1.0),
                                        {-1.0, -1.0},
                                        {1.3, 0.3},
                                        {-1.3, -0.3},
                                        {0.3, 1.3},
                                        {-0.3, -1.3},
                                        {1.2, -1.2},
                                        {-1.2, 1.2}}) {
      const Point swing = across * (step * clearance_);
      Curve curve{{from}};
      curve.bend_to(from + along * 0.3 + swing * first, to - along * 0.3 + swing * second, to);
      if (bounds_.meets({curve.points[1], {}}) && bounds_.meets({curve.points[2], {}}) &&
          is_clear(curve, margin))
        return curve;
    }
  }
  return std::nullopt;
}

// Most steps are never taken, so one is tested only when its turn comes.
std::vector<Point> EdgeRouter::shortest_way(Point from, Point to, double most) const {
  std::vector<Corner> stops{{from, false}, {to, false}};
  std::copy_if(corners_.begin(), corners_.end(), std::back_inserter(stops), [&](const Corner& corner) {
    return (corner.place - from).length() + (corner.place - to).length() <= most;
  });
  struct Step {
    double estimate;
    double cost;
    std::size_t stop;
    std::size_t before;
    bool is_tested;
    bool operator<(const Step& other) const {
      return std::tie(other.estimate, other.stop, other.before) < std::tie(estimate, stop, before);
    }
  };
  const std::size_t none = stops.size();
  std::vector<std::size_t> before(stops.size(), none);
  std::priority_queue<Step> queue;
  queue.push({0, 0, 0, 0, true});
  while (!queue.empty() && before[1] == none) {
    const Step step = queue.top();
    queue.pop();
    if (before[step.stop] != none) continue;
    const Point here = stops[step.stop].place;
    if (!step.is_tested && !is_clear(stops[step.before].place, here, clearance_ / 2)) {
      // A line that grazes a word seems to touch it.
      const double toll = 6 * clearance_;
      if (is_clear(stops[step.before].place, here, least_margin))
        queue.push({step.estimate + toll, step.cost + toll, step.stop, step.before, true});
      continue;
    }
    before[step.stop] = step.before;
    for (std::size_t next = 1; next < stops.size(); ++next) {
      if (before[next] != none) continue;
      const double cost =
          step.cost + (stops[next].place - here).length() + (stops[next].is_tight ? 3 : 1) * clearance_;
      queue.push({cost + (to - stops[next].place).length(), cost, next, step.stop, false});
    }
  }
  if (before[1] == none) return {};
  std::vector<Point> way{to};
  for (std::size_t stop = 1; stop != 0; stop = before[stop]) way.push_back(stops[before[stop]].place);
  return {way.rbegin(), way.rend()};
}

Curve EdgeRouter::rounded(const std::vector<Point>& way) const {
  Curve curve{{way.front()}};
  for (std::size_t at = 1; at + 1 < way.size(); ++at) {
    const Point corner = way[at];
    const auto turn_of = [&](double radius) {
      const auto towards = [&](Point other) {
        return corner + (other - corner) * std::min(0.5, radius / (other - corner).length());
      };
      return Curve{{towards(way[at - 1])}}.turn_to(corner, towards(way[at + 1]));
    };
    double radius = 16 * clearance_;
    while (radius > least_margin && !is_clear(turn_of(radius), std::max(least_margin, radius / 24)))
      radius /= 2;
    const Curve turn = turn_of(radius);
    curve.line_to(turn.points[0]).bend_to(turn.points[1], turn.points[2], turn.points[3]);
  }
  return curve.line_to(way.back());
}

bool EdgeRouter::is_clear(const Curve& curve, double margin) const {
  const Box extent = Box::around(curve.points).grown(margin);
  return std::none_of(obstacles_.begin(), obstacles_.end(),
                      [&](const Box& box) { return box.meets(extent) && curve.enters(box.grown(margin)); });
}

bool EdgeRouter::is_clear(Point from, Point to, double margin) const {
  return std::none_of(obstacles_.begin(), obstacles_.end(),
                      [&](const Box& box) { return box.grown(margin).is_crossed(from, to); });
}

}  // namespace wordgraph::detail
