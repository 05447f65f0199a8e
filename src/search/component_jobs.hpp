#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "graph/components.hpp"
#include "search/bit_search.hpp"

namespace wordgraph::detail {

// A component, with scratch space that one thread reuses from each to the next.
struct ComponentJob {
  std::size_t place;  // Among those that were chosen.
  std::span<const WordId> members;
  CompactGraph graph;
  BitSearch& search;
};

// Runs `work` on each of `chosen`, which ascend, that has an edge, on all threads.
void for_each_component(const Components& all, std::span<const std::uint32_t> chosen,
                        const std::function<void(const ComponentJob&)>& work);

inline double squared(std::size_t size) {
  return static_cast<double>(size) * static_cast<double>(size);
}

// The sum of the components' squared sizes, by which whole-component work shows its progress.
double squared_sizes(const Components& all, std::span<const std::uint32_t> chosen);

// Words that a measure is asked for, by component. Costs those words, not the graph. Isolated words
// are left out, and a bad id throws std::out_of_range.
class AskedWords {
 public:
  struct Word {
    std::uint32_t rank;  // In its component.
    std::uint32_t row;   // Among those asked.
  };

  AskedWords(const Components& all, std::span<const WordId> words);

  [[nodiscard]] std::span<const std::uint32_t> components() const { return components_; }
  // Those in one of these components.
  [[nodiscard]] std::span<const Word> in(const ComponentJob& job) const {
    return std::span(words_).subspan(starts_[job.place], starts_[job.place + 1] - starts_[job.place]);
  }

 private:
  std::vector<std::uint32_t> components_;
  std::vector<std::uint32_t> starts_;
  std::vector<Word> words_;
};

}  // namespace wordgraph::detail
