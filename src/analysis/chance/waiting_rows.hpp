#pragma once

#include <array>
#include <cmath>
#include <deque>
#include <map>
#include <optional>

#include <wordgraph/research.hpp>

namespace wordgraph::detail {

// What a stimulus and its pseudoword may be matched on.
struct Density {
  std::size_t degree = 0;
  std::size_t n = 0;
  std::optional<double> old20;
};

// The rows that wait for a pseudoword, by their stimulus's density.
class WaitingRows {
 public:
  explicit WaitingRows(const PseudowordOptions& options) : options_(options) {}

  void add(std::size_t row, const Density& density) {
    rows_[key_of(density)].push_back(row);
    ++size_;
  }
  [[nodiscard]] std::size_t size() const { return size_; }

  // The first of each density.
  [[nodiscard]] std::vector<std::size_t> firsts() const {
    std::vector<std::size_t> found;
    for (const auto& entry : rows_) found.push_back(entry.second.front());
    return found;
  }

  // Before its old20 is known, which takes longest.
  [[nodiscard]] bool may_want(const Density& density) const {
    const Key key = key_of(density);
    return std::ranges::any_of(count_gaps, [&](long gap) {
      const auto first = rows_.lower_bound({key[0] + gap, key[1] - 1, 0});
      return first != rows_.end() && first->first[0] == key[0] + gap && first->first[1] <= key[1] + 1;
    });
  }

  // The one that is matched most closely, if any is.
  std::optional<std::size_t> take(const Density& density) {
    const Key key = key_of(density);
    for (const long old20_gap : {0, -1, 1, -2, 2, -3, 3}) {
      for (const long degree_gap : count_gaps) {
        for (const long n_gap : count_gaps) {
          const auto found = rows_.find({key[0] + degree_gap, key[1] + n_gap, key[2] + old20_gap});
          if (found == rows_.end()) continue;
          const std::size_t row = found->second.front();
          found->second.pop_front();
          if (found->second.empty()) rows_.erase(found);
          --size_;
          return row;
        }
      }
    }
    return std::nullopt;
  }

 private:
  using Key = std::array<long, 3>;
  static constexpr std::array<long, 3> count_gaps{0, 1, -1};

  // old20 is a whole number of twentieths. What is not to be matched counts as 0.
  [[nodiscard]] Key key_of(const Density& density) const {
    return {options_.match_degree ? static_cast<long>(density.degree) : 0,
            options_.match_n ? static_cast<long>(density.n) : 0,
            options_.match_old20 ? std::lround(20 * density.old20.value_or(0)) : 0};
  }

  const PseudowordOptions& options_;
  std::map<Key, std::deque<std::size_t>> rows_;
  std::size_t size_ = 0;
};

}  // namespace wordgraph::detail
