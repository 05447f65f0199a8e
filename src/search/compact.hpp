#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/components.hpp"

namespace wordgraph::detail {

// One component of the Boost graph in compressed sparse rows. Vertex i is its i-th member, so
// neighbours lie close together and a search stays in cache.
struct CompactGraph {
  std::vector<std::uint32_t> starts{0};
  std::vector<std::uint32_t> targets;

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(starts.size() - 1); }
  // A vertex's neighbours.
  std::span<const std::uint32_t> operator[](std::size_t vertex) const {
    return {targets.data() + starts[vertex], targets.data() + starts[vertex + 1]};
  }

  [[nodiscard]] bool is_complete() const { return targets.size() == std::size_t{size()} * (size() - 1); }

  void copy(const Components& components, std::uint32_t index);
  // Fills `steps` from `source`, and `order` with the vertices, nearest first.
  void search(std::uint32_t source, std::vector<int>& steps, std::vector<std::uint32_t>& order) const;
};

}  // namespace wordgraph::detail
