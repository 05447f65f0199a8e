#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <wordgraph/graph.hpp>

namespace wordgraph::detail {

struct Adjacency;

// Components are indexed from 0 here: largest first, then by first word. A word's rank is its place
// in a breadth-first search from its component's first word.
struct Components {
  struct Extent {
    std::uint32_t start;
    std::uint32_t size;
  };
  std::vector<Extent> extents;  // Into `members` and `arc_starts`.
  std::vector<WordId> members;
  std::vector<std::uint32_t> arc_starts{0};
  std::vector<std::uint32_t> arcs;      // The ranks of each member's neighbours.
  std::vector<std::uint32_t> index_of;  // For each word, its component,
  std::vector<std::uint32_t> rank_of;   // and its rank.

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(extents.size()); }
  // The members, by rank.
  std::span<const WordId> operator[](std::size_t index) const {
    return {members.data() + extents[index].start, extents[index].size};
  }
  [[nodiscard]] std::size_t edge_count(std::size_t index) const {
    return (arc_starts[extents[index].start + extents[index].size] - arc_starts[extents[index].start]) / 2;
  }

  // Those of at least `min_size` words, in order.
  [[nodiscard]] std::vector<std::uint32_t> at_least(std::size_t min_size) const;
};

Components find_components(const Adjacency& adjacency, std::optional<WordId> left_out = {});

}  // namespace wordgraph::detail
