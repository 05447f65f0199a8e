// Traag, Waltman and van Eck, "From Louvain to Leiden" (2019). Vertices move to better communities; each
// community is then regrown from single vertices into well-connected parts; and the parts become the
// vertices of the next level, starting out in their communities.
#include "analysis/leiden.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>

#include "support/draw.hpp"

namespace wordgraph::detail {
namespace {

using Labels = std::vector<std::uint32_t>;

struct Level {
  struct Arc {
    std::uint32_t to;
    std::uint32_t weight;
  };
  std::vector<std::uint32_t> starts{0};
  std::vector<Arc> arcs;        // Without loops.
  std::vector<double> degrees;  // With them.

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(degrees.size()); }
  std::span<const Arc> operator[](std::uint32_t vertex) const {
    return {arcs.data() + starts[vertex], arcs.data() + starts[vertex + 1]};
  }
};

// Sums of weights by label, cleared at the cost of those touched.
class Weights {
 public:
  explicit Weights(std::size_t size) : sums_(size), touched_(size + 1) {}

  void add(std::uint32_t label, std::uint32_t weight) {
    touched_[count_] = label;
    count_ += sums_[label] == 0 ? 1U : 0U;
    sums_[label] += weight;
  }
  std::uint32_t operator[](std::uint32_t label) const { return sums_[label]; }

  template <class Visit>
  void drain(Visit visit) {
    for (std::size_t at = 0; at < count_; ++at) visit(touched_[at], std::exchange(sums_[touched_[at]], 0));
    count_ = 0;
  }

 private:
  std::vector<std::uint32_t> sums_;
  Labels touched_;
  std::size_t count_ = 0;
};

// Numbers them from 0 as they first come, and returns how many there are.
std::uint32_t renumber(Labels& labels) {
  constexpr std::uint32_t unseen = ~std::uint32_t{0};
  Labels numbers(*std::max_element(labels.begin(), labels.end()) + std::size_t{1}, unseen);
  std::uint32_t count = 0;
  for (std::uint32_t& label : labels) {
    if (numbers[label] == unseen) numbers[label] = count++;
    label = numbers[label];
  }
  return count;
}

Labels singletons(std::size_t size) {
  Labels labels(size);
  std::iota(labels.begin(), labels.end(), 0);
  return labels;
}

class Leiden {
 public:
  Leiden(std::size_t size, double penalty, std::uint64_t seed)
      : penalty_(penalty), draw_(seed), weights_(size) {}

  // Returns whether any vertex moved.
  bool improve(const Level& level, Labels& community) {
    const bool moved = move_vertices(level, community);
    if (renumber(community) == level.size()) return moved;
    Labels part = refined(level, community);
    std::uint32_t parts = renumber(part);
    if (parts == level.size()) parts = renumber(part = community);
    Labels above(parts);
    for (std::uint32_t vertex = 0; vertex < level.size(); ++vertex) above[part[vertex]] = community[vertex];
    const bool moved_above = improve(merged(level, part, parts), above);
    for (std::uint32_t vertex = 0; vertex < level.size(); ++vertex) community[vertex] = above[part[vertex]];
    return moved || moved_above;
  }

 private:
  static std::vector<double> totals_of(const Level& level, const Labels& labels) {
    std::vector<double> totals(level.size());
    for (std::uint32_t vertex = 0; vertex < level.size(); ++vertex)
      totals[labels[vertex]] += level.degrees[vertex];
    return totals;
  }

  // Short runs in a random order: nearly as good as a full shuffle, and far kinder to the cache.
  Labels visiting_order(std::uint32_t size) {
    const std::uint32_t run = 1 + size / 65'536;
    Labels order;
    order.reserve(size);
    const std::uint32_t runs = (size + run - 1) / run;
    for (const std::uint32_t chosen : draw_.shuffled(runs, runs)) {
      for (std::uint32_t vertex = chosen * run; vertex < std::min(size, (chosen + 1) * run); ++vertex)
        order.push_back(vertex);
    }
    return order;
  }

  bool move_vertices(const Level& level, Labels& community) {
    std::vector<double> totals = totals_of(level, community);
    Labels vacant;
    for (std::uint32_t label = 0; label < level.size(); ++label) {
      if (totals[label] == 0) vacant.push_back(label);
    }
    std::vector<unsigned char> queued(level.size(), 1);
    bool moved = false;
    for (Labels queue = visiting_order(level.size()), next; !queue.empty(); queue = std::exchange(next, {})) {
      for (const std::uint32_t vertex : queue) {
        queued[vertex] = 0;
        const std::uint32_t own = community[vertex];
        const double cost = penalty_ * level.degrees[vertex];
        totals[own] -= level.degrees[vertex];
        for (const Level::Arc& arc : level[vertex]) weights_.add(community[arc.to], arc.weight);
        std::uint32_t best = own;
        // A margin, so that rounding cannot keep a vertex moving for ever.
        double best_gain = weights_[own] - cost * totals[own] + 1e-7;
        weights_.drain([&](std::uint32_t label, std::uint32_t weight) {
          if (const double gain = weight - cost * totals[label]; gain > best_gain)
            std::tie(best, best_gain) = std::pair(label, gain);
        });
        if (best_gain < 0) {
          best = vacant.back();
          vacant.pop_back();
        }
        totals[best] += level.degrees[vertex];
        if (best == own) continue;
        if (totals[own] == 0) vacant.push_back(own);
        community[vertex] = best;
        moved = true;
        for (const Level::Arc& arc : level[vertex]) {
          if (community[arc.to] != best && std::exchange(queued[arc.to], 1) == 0) next.push_back(arc.to);
        }
      }
    }
    return moved;
  }

  Labels refined(const Level& level, const Labels& community) {
    const std::vector<double> community_totals = totals_of(level, community);
    Labels part = singletons(level.size());
    std::vector<double> totals = level.degrees;
    std::vector<double> outward(level.size());  // From each part to the rest of its community.
    for (std::uint32_t vertex = 0; vertex < level.size(); ++vertex) {
      for (const Level::Arc& arc : level[vertex])
        outward[vertex] += community[arc.to] == community[vertex] ? arc.weight : 0;
    }
    for (const std::uint32_t vertex : visiting_order(level.size())) {
      const auto is_well_connected = [&](std::uint32_t label) {
        return outward[label] >=
               penalty_ * totals[label] * (community_totals[community[vertex]] - totals[label]);
      };
      if (totals[vertex] != level.degrees[vertex] || !is_well_connected(vertex)) continue;
      for (const Level::Arc& arc : level[vertex]) {
        if (community[arc.to] == community[vertex]) weights_.add(part[arc.to], arc.weight);
      }
      std::uint32_t best = vertex;
      std::uint32_t best_weight = 0;
      double best_gain = 0;
      weights_.drain([&](std::uint32_t label, std::uint32_t weight) {
        const double gain = weight - penalty_ * level.degrees[vertex] * totals[label];
        if (gain > best_gain && is_well_connected(label))
          std::tie(best, best_weight, best_gain) = std::tuple(label, weight, gain);
      });
      if (best == vertex) continue;
      part[vertex] = best;
      totals[best] += std::exchange(totals[vertex], 0);
      outward[best] += outward[vertex] - 2.0 * best_weight;
    }
    return part;
  }

  Level merged(const Level& level, const Labels& part, std::uint32_t parts) {
    Labels ends(parts + 1);
    for (const std::uint32_t label : part) ++ends[label + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    Labels members(level.size());
    for (std::uint32_t vertex = 0; vertex < level.size(); ++vertex) members[ends[part[vertex]]++] = vertex;
    Level above;
    above.degrees.resize(parts);
    for (std::uint32_t label = 0, at = 0; label < parts; ++label) {
      for (; at < ends[label]; ++at) {
        above.degrees[label] += level.degrees[members[at]];
        for (const Level::Arc& arc : level[members[at]]) weights_.add(part[arc.to], arc.weight);
      }
      weights_.drain([&](std::uint32_t other, std::uint32_t weight) {
        if (other != label) above.arcs.push_back({other, weight});
      });
      above.starts.push_back(static_cast<std::uint32_t>(above.arcs.size()));
    }
    return above;
  }

  double penalty_;
  Draw draw_;
  Weights weights_;
};

// A community in pieces is never better than its pieces.
Labels connected_pieces(const CompactGraph& graph, const Labels& community) {
  constexpr std::uint32_t unseen = ~std::uint32_t{0};
  Labels piece(graph.size(), unseen);
  Labels stack;
  for (std::uint32_t first = 0, count = 0; first < graph.size(); ++first) {
    if (piece[first] != unseen) continue;
    piece[first] = count++;
    for (stack.assign(1, first); !stack.empty();) {
      const std::uint32_t vertex = stack.back();
      stack.pop_back();
      for (const std::uint32_t other : graph[vertex]) {
        if (piece[other] != unseen || community[other] != community[vertex]) continue;
        piece[other] = piece[vertex];
        stack.push_back(other);
      }
    }
  }
  return piece;
}

}  // namespace

std::vector<std::uint32_t> leiden(const CompactGraph& graph, double penalty, std::uint64_t seed) {
  // Any split cuts an edge, and a small component cannot gain that back.
  const auto ends = static_cast<double>(graph.arc_count());
  if (penalty * ends * ends / 4 <= 1) return Labels(graph.size());

  Level level;
  level.arcs.reserve(graph.arc_count());
  for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
    for (const std::uint32_t other : graph[vertex]) level.arcs.push_back({other, 1});
    level.starts.push_back(static_cast<std::uint32_t>(level.arcs.size()));
    level.degrees.push_back(static_cast<double>(graph[vertex].size()));
  }
  // Later passes gain little, so the largest components get fewer.
  const int most_passes = graph.arc_count() < 2'000'000 ? 8 : 2;
  Leiden search(graph.size(), penalty, seed);
  Labels community = singletons(graph.size());
  for (int pass = 0; pass < most_passes && search.improve(level, community); ++pass) continue;
  return connected_pieces(graph, community);
}

}  // namespace wordgraph::detail
