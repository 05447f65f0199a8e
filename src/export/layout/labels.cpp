#include "export/layout/labels.hpp"

#include <unicode/uchar.h>

#include <numeric>

#include "support/cancel.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

double width_of_point(char32_t point) {
  const auto is_among = [&](std::u32string_view letters) {
    return letters.find(point) != std::u32string_view::npos;
  };
  if (is_among(U"ijlíìïıI'.,:!/ ")) return 0.27;
  if (is_among(U"frt()-")) return 0.38;
  if (is_among(U"mwMWæœжмшщыюф→")) return 0.88;
  if (const std::size_t columns = columns_of(point); columns != 1) return columns == 0 ? 0 : 0.98;
  return u_isupper(static_cast<UChar32>(point)) != 0 || point >= 0x900 ? 0.72 : 0.58;
}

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

double text_width(std::string_view text) {
  double width = 0;
  for (const char *at = text.data(), *end = at + text.size(); at < end;)
    width += width_of_point(next_point(at));
  return width;
}

bool is_right_to_left(std::string_view text) {
  const char* first = text.data();
  const UCharDirection direction =
      text.empty() ? U_LEFT_TO_RIGHT : u_charDirection(static_cast<UChar32>(next_point(first)));
  return direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
}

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

std::vector<bool> choose_apart(std::span<const Box> boxes, std::span<const std::uint32_t> order) {
  std::vector<bool> chosen(boxes.size());
  std::vector<Box> taken;
  for (const std::uint32_t index : order) {
    chosen[index] =
        std::none_of(taken.begin(), taken.end(), [&](const Box& box) { return box.meets(boxes[index]); });
    if (chosen[index]) taken.push_back(boxes[index]);
  }
  return chosen;
}

}  // namespace wordgraph::detail
