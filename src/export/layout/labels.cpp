#include "export/layout/labels.hpp"

#include <array>
#include <numeric>
#include <tuple>

#include "support/cancel.hpp"

namespace wordgraph::detail {
namespace {

// Along the axis that needs the shorter move, relative to their size. Returns whether they met.
bool push_apart(Box& first, Box& second) {
  const Point overlap = first.overlap(second);
  if (overlap.x <= 0 || overlap.y <= 0) return false;
  const bool sideways = overlap.x < 1.3 * overlap.y;
  double Point::*const axis = sideways ? &Point::x : &Point::y;
  const double push =
      (overlap.*axis * 0.6 + first.size.y * 0.01) * (first.centre.*axis < second.centre.*axis ? 1 : -1);
  first.centre.*axis -= push;
  second.centre.*axis += push;
  return true;
}

}  // namespace

bool separate(std::span<Box> boxes, std::optional<Point> frame, int most_rounds) {
  double widest = 0;
  for (const Box& box : boxes) widest = std::max(widest, box.size.x);
  std::vector<std::size_t> order(boxes.size());
  std::iota(order.begin(), order.end(), 0);
  // Boxes in one column all have to be compared, so the work has a limit too.
  auto tests_left = static_cast<std::int64_t>(30'000'000 + 4000 * boxes.size());
  for (int round = 0; round < most_rounds && tests_left > 0; ++round) {
    stop_if_cancelled();
    for (Box& box : frame ? boxes : std::span<Box>()) box.keep_within(*frame);
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return boxes[a].centre.x < boxes[b].centre.x; });
    bool moved = false;
    for (auto first = order.begin(); first != order.end(); ++first) {
      for (auto second = first + 1;
           second != order.end() && boxes[*second].centre.x - boxes[*first].centre.x < widest;
           ++second, --tests_left)
        moved = push_apart(boxes[*first], boxes[*second]) || moved;
    }
    if (!moved) return true;
  }
  return false;
}

void untangle(std::vector<Box>& boxes, const CompactGraph& edges, Point frame) {
  std::vector<Box> tried = boxes;
  const auto strain = [&](std::size_t vertex) {
    double sum = 0;
    for (const std::uint32_t other : edges[vertex])
      sum += (tried[vertex].centre - tried[other].centre).squared();
    return sum;
  };
  for (int pass = 0, trades = 1; pass < 12 && trades > 0; ++pass) {
    trades = 0;
    for (std::size_t first = 0; first < tried.size(); ++first) {
      for (std::size_t second = 0; second < first; ++second) {
        if (!tried[first].grown(2 * tried[first].size.x).meets(tried[second])) continue;
        const double before = strain(first) + strain(second);
        std::swap(tried[first].centre, tried[second].centre);
        if (strain(first) + strain(second) < 0.99 * before) {
          ++trades;
        } else {
          std::swap(tried[first].centre, tried[second].centre);
        }
      }
    }
  }
  if (separate(tried, frame, 600)) boxes = tried;
}

void uncover(Box& dot, std::span<const Box> labels, Point frame) {
  const auto cover_of = [&](const Box& box) {
    return std::find_if(labels.begin(), labels.end(), [&](const Box& label) { return label.meets(box); });
  };
  const auto cover = cover_of(dot);
  if (cover == labels.end()) return;
  const Point reach = (cover->size + dot.size) * 0.5 + Point{1, 1};
  const Point at = dot.centre;
  std::array<Point, 4> exits{{{at.x, cover->centre.y - reach.y},
                              {at.x, cover->centre.y + reach.y},
                              {cover->centre.x - reach.x, at.y},
                              {cover->centre.x + reach.x, at.y}}};
  const auto cost = [&](Point exit) {
    return std::tuple(!Box{frame * 0.5, frame}.meets({exit, {}}), cover_of({exit, dot.size}) != labels.end(),
                      (exit - at).squared());
  };
  dot.centre =
      *std::min_element(exits.begin(), exits.end(), [&](Point a, Point b) { return cost(a) < cost(b); });
}

std::vector<std::size_t> centres_within(std::span<const Box> boxes) {
  std::vector<Point> centres(boxes.size());
  std::ranges::transform(boxes, centres.begin(), &Box::centre);
  std::ranges::sort(centres, {}, &Point::x);
  std::vector<std::size_t> counts(boxes.size());
  std::ranges::transform(boxes, counts.begin(), [&](const Box& box) {
    const auto side = [&](double way) {
      return std::ranges::lower_bound(centres, box.centre.x + way * box.size.x / 2, {}, &Point::x);
    };
    return static_cast<std::size_t>(std::count_if(
        side(-1), side(1), [&](Point centre) { return std::abs(centre.y - box.centre.y) < box.size.y / 2; }));
  });
  return counts;
}

std::vector<bool> choose_apart(std::span<const Box> boxes, std::span<const std::uint32_t> order,
                               std::size_t most) {
  std::vector<bool> chosen(boxes.size());
  std::vector<Box> taken;
  for (const std::uint32_t index : order) {
    if (taken.size() == most) break;
    chosen[index] =
        std::none_of(taken.begin(), taken.end(), [&](const Box& box) { return box.meets(boxes[index]); });
    if (chosen[index]) taken.push_back(boxes[index]);
  }
  return chosen;
}

}  // namespace wordgraph::detail
