// Each component is laid out alone. Then, largest first, it takes the innermost place on a grid where the
// cells that it covers are free.
#include "export/layout/atlas.hpp"

#include <bit>
#include <map>
#include <numbers>
#include <unordered_set>

#include "export/layout/forces.hpp"
#include "export/layout/subgraph.hpp"
#include "support/hashing.hpp"

namespace wordgraph::detail {
namespace {

struct Island {
  std::vector<std::uint32_t> members;
  std::vector<Point> places{};
};

// Largest first. `ranks` gets each vertex's place among its island's members.
std::vector<Island> find_islands(const CompactGraph& graph, std::vector<std::uint32_t>& ranks) {
  std::vector<Island> islands;
  ranks.assign(graph.size(), UINT32_MAX);
  for (std::uint32_t first = 0; first < graph.size(); ++first) {
    if (ranks[first] != UINT32_MAX) continue;
    std::vector<std::uint32_t>& members = islands.emplace_back(Island{{first}}).members;
    ranks[first] = 0;
    for (std::size_t head = 0; head < members.size(); ++head) {
      for (const std::uint32_t other : graph[members[head]]) {
        if (ranks[other] != UINT32_MAX) continue;
        ranks[other] = static_cast<std::uint32_t>(members.size());
        members.push_back(other);
      }
    }
  }
  std::stable_sort(islands.begin(), islands.end(),
                   [](const Island& a, const Island& b) { return a.members.size() > b.members.size(); });
  return islands;
}

// All that lies between its words and its middle, so that no other island settles in its gaps.
std::vector<Point> land_of(const std::vector<Point>& places) {
  const auto sectors = static_cast<std::size_t>(6 + std::sqrt(places.size()) / 2);
  const auto sector_of = [&](Point point) {
    return static_cast<std::size_t>((std::atan2(point.y, point.x) / std::numbers::pi + 1) / 2 *
                                    static_cast<double>(sectors)) %
           sectors;
  };
  std::vector<double> reach(sectors);
  for (const Point place : places)
    reach[sector_of(place)] = std::max(reach[sector_of(place)], place.length());
  const auto radius = static_cast<int>(*std::max_element(reach.begin(), reach.end()));
  std::vector<Point> land = places;
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x) {
      if (const Point point{1.0 * x, 1.0 * y}; point.length() < reach[sector_of(point)])
        land.push_back(point);
    }
  }
  return land;
}

class Sea {
 public:
  explicit Sea(double aspect) : stretch_(std::sqrt(aspect)) {}

  // Returns how far to move the island.
  Point settle(const Island& island) {
    // Larger ones keep a wider berth.
    const int berth = static_cast<int>(std::bit_width(island.members.size() / 16)) / 2;
    std::vector<std::int64_t> cells;
    for (const Point point : land_of(island.places)) cells.push_back(cell_at(point));
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    // Spread out, so that a place that is taken is found out early.
    std::sort(cells.begin(), cells.end(), [](std::int64_t a, std::int64_t b) {
      return scramble(static_cast<std::uint64_t>(a)) < scramble(static_cast<std::uint64_t>(b));
    });
    // Where one island did not fit, another of about its size is not tried.
    std::size_t& turn = turns_[static_cast<std::size_t>(
        std::bit_width(std::uint64_t{island.members.size()} * island.members.size()))];
    const auto is_taken = [&](std::int64_t shift) {
      return std::any_of(cells.begin(), cells.end(),
                         [&](std::int64_t cell) { return taken_.contains(cell + shift); });
    };
    while (is_taken(cell_at(on_spiral(turn)))) turn += 1 + cells.size() / 16;
    const Point place = on_spiral(turn);
    for (const std::int64_t cell : cells) {
      for (int y = -berth - 1; y <= berth + 1; ++y) {
        for (int x = -berth - 1; x <= berth + 1; ++x) {
          if (cells.size() > 1 || x * y == 0) taken_.insert(cell + cell_at(place) + y * row + x);
        }
      }
    }
    return place;
  }

 private:
  static constexpr std::int64_t row = std::int64_t{1} << 32U;

  static std::int64_t cell_at(Point point) { return std::llround(point.y) * row + std::llround(point.x); }

  // Vogel's sunflower spiral, which covers the plane evenly from the middle.
  [[nodiscard]] Point on_spiral(std::size_t turn) const {
    const double angle = static_cast<double>(turn) * 2 * std::numbers::pi / (1 + std::numbers::phi);
    const double radius = std::sqrt(static_cast<double>(turn) / std::numbers::pi);
    return {radius * std::cos(angle) * stretch_, radius * std::sin(angle) / stretch_};
  }

  double stretch_;
  std::unordered_set<std::int64_t> taken_;
  std::map<std::size_t, std::size_t> turns_;
};

}  // namespace

std::vector<Point> place_as_atlas(const CompactGraph& graph, double aspect, const Progress& progress) {
  std::vector<std::uint32_t> ranks;
  std::vector<Island> islands = find_islands(graph, ranks);
  ProgressMeter meter(progress, graph.size());
  parallel_tasks(islands.size(), [&](std::size_t index) {
    islands[index].places = place_by_forces(Subgraph(graph, islands[index].members, ranks).view(), meter);
  });
  std::vector<Point> places(graph.size());
  Sea sea(aspect);
  for (const Island& island : islands) {
    const Point shift = sea.settle(island);
    for (std::size_t rank = 0; rank < island.members.size(); ++rank)
      places[island.members[rank]] = island.places[rank] + shift;
  }
  return places;
}

}  // namespace wordgraph::detail
