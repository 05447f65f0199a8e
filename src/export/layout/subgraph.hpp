#pragma once

#include <cstdint>
#include <vector>

#include "export/selection.hpp"
#include "search/compact.hpp"

namespace wordgraph::detail {

// Every edge among the chosen words. Its vertices are their rows.
class Subgraph {
 public:
  explicit Subgraph(const Selection& selection) {
    std::vector<WordId> neighbors;
    for (const WordId id : selection.words) {
      selection.data.neighbors(id, neighbors);
      for (const WordId other : neighbors) {
        const std::size_t row = selection.row_of(other);
        if (row < selection.words.size()) targets_.push_back(static_cast<std::uint32_t>(row));
      }
      starts_.push_back(static_cast<std::uint32_t>(targets_.size()));
    }
  }

  // Of some of another's vertices that no edge leaves; `places` gives each its number here.
  Subgraph(const CompactGraph& whole, std::span<const std::uint32_t> members,
           std::span<const std::uint32_t> places) {
    for (const std::uint32_t member : members) {
      for (const std::uint32_t other : whole[member]) targets_.push_back(places[other]);
      starts_.push_back(static_cast<std::uint32_t>(targets_.size()));
    }
  }

  [[nodiscard]] CompactGraph view() const { return {starts_, targets_.data()}; }

 private:
  std::vector<std::uint32_t> starts_{0};
  std::vector<std::uint32_t> targets_;
};

}  // namespace wordgraph::detail
