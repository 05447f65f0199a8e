// Functional load as the entropy that a merger would lose (Hockett, 1966; Surendran and Niyogi, 2003).
//
// Words that a merger makes one have the same length, and part at a fork of their letter tree, where one has
// the first letter and one the second. So the two branches of each fork are followed together, for as long as
// the merger hides their differences. The losses of all forks add up to the whole, by the chain rule.
#include "analysis/contrasts.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numbers>
#include <numeric>
#include <unordered_map>

#include "graph/adjacency.hpp"
#include "graph/builder.hpp"
#include "graph/graph_data.hpp"
#include "graph/spelled_list.hpp"
#include "support/cancel.hpp"
#include "support/parallel.hpp"
#include "support/progress.hpp"

namespace wordgraph {
namespace detail {
namespace {

struct LetterPair {
  std::uint32_t first;
  std::uint32_t second;  // The later one.
  std::size_t minimal_pairs;
};

// With most pairs first.
std::vector<LetterPair> count_minimal_pairs(const GraphPlan& plan, const SpelledList& words) {
  std::unordered_map<std::uint64_t, std::size_t> counts;
  std::mutex mutex;
  for_each_length_graph(plan, [&](const LengthGraph& part) {
    std::unordered_map<std::uint64_t, std::size_t> own;
    for (std::size_t vertex = 0; vertex < part.words.size(); ++vertex) {
      const Spelling word = words[part.words[vertex]];
      for (const std::size_t other : neighbors_in(*part.adjacency, vertex)) {
        if (other < vertex) continue;
        const auto [one, two] = std::mismatch(word.begin(), word.end(), words[part.words[other]].begin());
        if (one != word.end()) ++own[std::uint64_t{std::min(*one, *two)} << 32U | std::max(*one, *two)];
      }
    }
    const std::lock_guard lock(mutex);
    for (const auto& [key, count] : own) counts[key] += count;
  });
  std::vector<LetterPair> pairs;
  pairs.reserve(counts.size());
  for (const auto& [key, count] : counts)
    pairs.push_back({static_cast<std::uint32_t>(key >> 32U), static_cast<std::uint32_t>(key), count});
  std::ranges::sort(pairs, [](const LetterPair& a, const LetterPair& b) {
    return std::tie(b.minimal_pairs, a.first, a.second) < std::tie(a.minimal_pairs, b.first, b.second);
  });
  return pairs;
}

// The words of one length, as a tree of their letters.
class Mergers {
 public:
  Mergers(const SpelledList& words, std::vector<std::uint32_t> indexes, std::span<const double> weights)
      : levels_(words[indexes[0]].size() + 1) {
    const auto by_letters = [&](std::uint32_t a, std::uint32_t b) {
      return std::ranges::lexicographical_compare(words[a], words[b]);
    };
    if (!std::ranges::is_sorted(indexes, by_letters)) std::ranges::stable_sort(indexes, by_letters);
    levels_[0].push_back({});
    Spelling before;
    for (const std::uint32_t index : indexes) {
      const Spelling word = words[index];
      const auto shared = std::mismatch(before.begin(), before.end(), word.begin()).first - before.begin();
      for (auto at = static_cast<std::size_t>(shared); at < word.size(); ++at) {
        levels_[at].back().next_letters |= bit_of(word[at]);
        const std::size_t below = at + 2 < levels_.size() ? levels_[at + 2].size() : 0;
        levels_[at + 1].push_back({word[at], static_cast<std::uint32_t>(below)});
      }
      // Homophones are one word from the start, since no merger is needed to make them so.
      weights_.resize(levels_.back().size());
      weights_.back() += weights[index];
      before = word;
    }
    // One more node on each level tells where the children of its last one end.
    for (std::size_t at = 0; at + 1 < levels_.size(); ++at)
      levels_[at].push_back({0, static_cast<std::uint32_t>(levels_[at + 1].size())});
  }

  // By the rows of `pairs`, and not yet divided by the whole weight. `rows_of` has them by their first
  // letter.
  std::unordered_map<std::size_t, double> losses(std::span<const LetterPair> pairs,
                                                 std::span<const std::vector<std::uint32_t>> rows_of) {
    std::unordered_map<std::size_t, double> found;
    std::vector<std::uint32_t> node_of(rows_of.size());  // At the fork at hand, if it lies in its range.
    for (std::size_t depth = 1; depth < levels_.size(); ++depth) {
      const std::vector<Node>& level = levels_[depth];
      for (std::uint32_t fork = 0; fork + 1 < levels_[depth - 1].size(); ++fork) {
        const auto [first, end] = children(depth - 1, fork);
        for (std::uint32_t node = first; node < end; ++node) node_of[level[node].letter] = node;
        for (std::uint32_t node = first; node + 1 < end; ++node) {
          stop_if_cancelled();
          for (const std::uint32_t row : rows_of[level[node].letter]) {
            const std::uint32_t other = node_of[pairs[row].second];
            if (other <= node || other >= end || level[other].letter != pairs[row].second) continue;
            merged_ = pairs[row];
            if (const double loss = follow_two(depth, node, other); loss > 0) found[row] += loss;
          }
        }
      }
    }
    return found;
  }

 private:
  struct Node {
    std::uint32_t letter = 0;
    std::uint32_t first_child = 0;
    std::uint64_t next_letters = 0;
  };
  struct Branch {
    std::uint32_t letter;  // After the merger.
    std::uint32_t node;
    std::uint32_t side;  // Of the fork.
  };

  static std::uint64_t bit_of(std::uint32_t letter) { return std::uint64_t{1} << letter % 64; }

  [[nodiscard]] std::pair<std::uint32_t, std::uint32_t> children(std::size_t depth,
                                                                 std::uint32_t node) const {
    return {levels_[depth][node].first_child, levels_[depth][node + 1].first_child};
  }

  [[nodiscard]] std::uint32_t merged(std::uint32_t letter) const {
    return letter == merged_.second ? merged_.first : letter;
  }

  // The loss below these branches, which the merger spells alike.
  // NOLINTNEXTLINE(misc-no-recursion): no deeper than a word is long.
  double follow(std::size_t depth, std::size_t from, std::size_t to) {
    if (to - from == 2) return follow_two(depth, branches_[from].node, branches_[from + 1].node);
    if (depth + 1 == levels_.size()) {
      std::array<double, 2> sums{};
      for (std::size_t at = from; at < to; ++at) sums[branches_[at].side] += weights_[branches_[at].node];
      return mixing(sums[0], sums[1]);
    }
    std::array<std::uint64_t, 2> next{};
    for (std::size_t at = from; at < to; ++at)
      next[branches_[at].side] |= levels_[depth][branches_[at].node].next_letters;
    const std::uint64_t either = bit_of(merged_.first) | bit_of(merged_.second);
    const std::uint64_t shared =
        (next[0] & next[1]) | ((next[0] & either) != 0 && (next[1] & either) != 0 ? either : 0);
    if (shared == 0) return 0;
    const std::size_t start = branches_.size();
    for (std::size_t at = from; at < to; ++at) {
      for (auto [child, end] = children(depth, branches_[at].node); child < end; ++child) {
        const std::uint32_t letter = levels_[depth + 1][child].letter;
        if ((bit_of(letter) & shared) != 0) branches_.push_back({merged(letter), child, branches_[at].side});
      }
    }
    std::sort(branches_.data() + start, branches_.data() + branches_.size(),
              [](const Branch& a, const Branch& b) {
                return std::tie(a.letter, a.node) < std::tie(b.letter, b.node);
              });
    double loss = 0;
    for (std::size_t first = start, last = start, end = branches_.size(); first < end; first = last) {
      while (last < end && branches_[last].letter == branches_[first].letter) ++last;
      if (branches_[first].side != branches_[last - 1].side) loss += follow(depth + 1, first, last);
    }
    branches_.resize(start);
    return loss;
  }

  // The same for one node on each side, as most are. Their children are in order already.
  // NOLINTNEXTLINE(misc-no-recursion)
  double follow_two(std::size_t depth, std::uint32_t one, std::uint32_t other) {
    if (depth + 1 == levels_.size()) return mixing(weights_[one], weights_[other]);
    const std::vector<Node>& next = levels_[depth + 1];
    auto [left, left_end] = children(depth, one);
    auto [right, right_end] = children(depth, other);
    if (left_end - left + right_end - right == 2)
      return merged(next[left].letter) == merged(next[right].letter) ? follow_two(depth + 1, left, right) : 0;
    const std::size_t start = branches_.size();
    double loss = 0;
    while (left < left_end || right < right_end) {
      const std::uint32_t on_left = left < left_end ? next[left].letter : UINT32_MAX;
      const std::uint32_t on_right = right < right_end ? next[right].letter : UINT32_MAX;
      if (merged(std::min(on_left, on_right)) == merged_.first) {
        branches_.push_back(on_left <= on_right ? Branch{0, left++, 0} : Branch{0, right++, 1});
      } else if (on_left == on_right) {
        loss += follow_two(depth + 1, left++, right++);
      } else {
        ++(on_left < on_right ? left : right);
      }
    }
    const auto on_the_right = std::ranges::count(std::span(branches_).subspan(start), 1U, &Branch::side);
    if (on_the_right > 0 && start + static_cast<std::size_t>(on_the_right) < branches_.size())
      loss += follow(depth + 1, start, branches_.size());
    branches_.resize(start);
    return loss;
  }

  // What is lost when two weights become one.
  static double mixing(double one, double other) {
    if (one <= 0 || other <= 0) return 0;
    if (one == other) return 2 * one;
    return (one * std::log1p(other / one) + other * std::log1p(one / other)) / std::numbers::ln2;
  }

  std::vector<std::vector<Node>> levels_;  // From the root.
  std::vector<double> weights_;            // Of the last level.
  LetterPair merged_{};
  std::vector<Branch> branches_;
};

std::vector<double> word_weights(const ListData& list, bool weighted) {
  std::vector<double> weights(list.words.size(), 1);
  if (weighted && !has_frequencies(list) && !weights.empty())
    throw Failure(option("weighted") + " needs a list with a frequency column, or " + option("frequencies"));
  for (std::uint32_t index = 0; weighted && index < weights.size(); ++index)
    weights[index] = weight_of(frequency_at(list, index), list.scale);
  return weights;
}

}  // namespace

std::vector<Contrast> list_contrasts(const WordList& list, std::size_t max_edges, bool weighted,
                                     const Progress& progress) {
  const std::vector<double> weights = word_weights(Access::data(list), weighted);
  const SpelledList words(Access::data(list));
  const std::vector<LetterPair> pairs = count_minimal_pairs({list, {.max_edges = max_edges}}, words);
  std::vector<Contrast> found;
  std::vector<std::vector<std::uint32_t>> rows_of(words.letter_names().size());
  for (const auto& [first, second, count] : pairs) {
    rows_of[first].push_back(static_cast<std::uint32_t>(found.size()));
    found.push_back({words.letter_names()[first], words.letter_names()[second], count, 0});
  }
  std::vector<std::vector<std::uint32_t>> by_length(max_letters + 1);
  for (std::uint32_t index = 0; index < words.size(); ++index)
    by_length[words[index].size()].push_back(index);
  std::erase_if(by_length, [](const auto& indexes) { return indexes.size() < 2; });
  std::vector<std::unordered_map<std::size_t, double>> losses(by_length.size());
  ProgressMeter meter(progress, words.size());
  parallel_tasks(by_length.size(), [&](std::size_t task) {
    const auto size = static_cast<double>(by_length[task].size());
    losses[task] = Mergers(words, std::move(by_length[task]), weights).losses(pairs, rows_of);
    meter.add(size);
  });
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (const auto& of_length : losses) {
    for (const auto& [row, loss] : of_length) found[row].entropy_loss += loss / total;
  }
  if (progress) progress(1);
  return found;
}

}  // namespace detail

std::vector<Contrast> contrasts(const WordGraph& graph, bool weighted, const Progress& progress) {
  return detail::list_contrasts(graph.list(), detail::Access::data(graph).options.max_edges, weighted,
                                progress);
}

}  // namespace wordgraph
