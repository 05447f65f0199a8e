// A radial tree. Graphviz's own twopi spaces words by angle alone, so wide boxes collide at the top
// and bottom; here a word gets as much of the circle as its box needs at that angle.
#include "export/rings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace wordgraph::detail {
namespace {

constexpr double box_height = 36;  // At 14 points, with room for edges to pass.
constexpr double turn = 2 * std::numbers::pi;

double box_width(const Selection& selection) {
  double widest = 0;
  for (const WordId id : selection.words) {
    const std::string_view word = std::max(selection.data.words[id], selection.data.words.spelling(id),
                                           [](auto a, auto b) { return a.size() < b.size(); });
    double width = 26;
    for (const char *at = word.data(), *end = at + word.size(); at < end;) {
      const char32_t point = next_point(at);
      width += point >= 0x1100 || point == 'm' || point == 'w' || point < 'a' ? 14 : 9.5;
    }
    widest = std::max(widest, width);
  }
  return widest;
}

// How many boxes fit on a circle of radius 1 up to each of many angles.
std::vector<double> capacities(double width, double height) {
  constexpr int parts = 7200;
  std::vector<double> sums{0};
  for (int part = 0; part < parts; ++part) {
    const double angle = turn * (part + 0.5) / parts;
    const double arc = std::min(width / std::abs(std::cos(angle)), height / std::abs(std::sin(angle)));
    sums.push_back(sums.back() + turn / parts / arc);
  }
  return sums;
}

struct Branch {
  WordId word;
  int ring;
  std::vector<std::size_t> children{};
  double share = 0;  // Of the circle, in boxes of the first ring.
  double start = 0;
};

// In breadth-first order. A word goes to the parent with the fewest children so far.
std::vector<Branch> spanning_tree(const Selection& selection) {
  std::vector<Branch> tree{{selection.focus.value(), 0}};
  std::map<WordId, std::size_t> places{{tree[0].word, 0}};
  std::vector<WordId> neighbors;
  for (bool grew = true; grew;) {
    const std::size_t inner = tree.size();
    for (const WordId id : selection.words) {
      if (places.contains(id)) continue;
      std::size_t parent = inner;
      selection.data.neighbors(id, neighbors);
      for (const WordId other : neighbors) {
        const auto found = places.find(other);
        if (found == places.end() || found->second >= inner) continue;
        if (parent == inner || tree[found->second].children.size() < tree[parent].children.size())
          parent = found->second;
      }
      if (parent == inner) continue;
      places[id] = tree.size();
      tree[parent].children.push_back(tree.size());
      tree.push_back({id, tree[parent].ring + 1});
    }
    grew = tree.size() > inner;
  }
  return tree;
}

}  // namespace

std::map<WordId, RingPlace> place_on_rings(const Selection& selection) {
  std::vector<Branch> tree = spanning_tree(selection);
  const auto children_share = [&](const Branch& branch) {
    double sum = 0;
    for (const std::size_t child : branch.children) sum += tree[child].share;
    return sum;
  };
  for (auto branch = tree.rbegin(); branch != tree.rend(); ++branch) {
    branch->share = std::max(1.0 / std::max(branch->ring, 1), children_share(*branch));
  }

  const double width = box_width(selection);
  const std::vector<double> capacity =
      capacities(width, Access::data(selection.data.list).sounds ? box_height + 16 : box_height);
  const double spacing = std::max(tree[0].share / capacity.back(), width + 50);
  std::map<WordId, RingPlace> places;
  for (const Branch& branch : tree) {
    double start = branch.start + (branch.share - children_share(branch)) / 2;
    for (const std::size_t child : branch.children) {
      tree[child].start = std::exchange(start, start + tree[child].share);
      places[tree[child].word].parent = branch.word;
    }
    const double middle = (branch.start + branch.share / 2) / tree[0].share * capacity.back();
    const auto part = std::lower_bound(capacity.begin(), capacity.end(), middle) - capacity.begin();
    const double angle = turn * static_cast<double>(part) / static_cast<double>(capacity.size() - 1);
    RingPlace& place = places[branch.word];
    place.x = spacing * branch.ring * std::sin(angle);
    place.y = spacing * branch.ring * std::cos(angle);
    place.ring = branch.ring;
  }
  return places;
}

}  // namespace wordgraph::detail
