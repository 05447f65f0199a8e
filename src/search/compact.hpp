#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/components.hpp"

namespace wordgraph::detail {

// A view of one component in compressed sparse rows. Vertex i is its i-th member, so neighbours lie
// close together and a search stays in cache.
struct CompactGraph {
  std::span<const std::uint32_t> starts;  // Of each vertex's neighbours among the targets, and the end.
  const std::uint32_t* targets = nullptr;

  static CompactGraph of(const Components& components, std::uint32_t index) {
    const auto [start, size] = components.extents[index];
    return {std::span(components.arc_starts).subspan(start, size + 1), components.arcs.data()};
  }

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(starts.size() - 1); }
  [[nodiscard]] std::size_t arc_count() const { return starts.back() - starts.front(); }
  // A vertex's neighbours.
  std::span<const std::uint32_t> operator[](std::size_t vertex) const {
    return {targets + starts[vertex], targets + starts[vertex + 1]};
  }

  [[nodiscard]] bool is_complete() const { return arc_count() == std::size_t{size()} * (size() - 1); }

  // Fills `steps` from `source`, and `order` with the vertices, nearest first.
  void search(std::uint32_t source, std::vector<int>& steps, std::vector<std::uint32_t>& order) const;
};

}  // namespace wordgraph::detail
