#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <wordgraph/graph.hpp>

#include "graph/spelling.hpp"
#include "support/message.hpp"
#include "support/phrases.hpp"
#include "support/slot_table.hpp"

namespace wordgraph::detail {

class EdgeBudget {
 public:
  EdgeBudget(std::uint64_t limit, bool has_one_length) : limit_(limit), has_one_length_(has_one_length) {}

  void spend(std::uint64_t edges) {
    if ((spent_ += edges) <= limit_) return;
    throw Failure("the graph has more than " + counted(limit_, "edge") + "; raise " + option("max-edges") +
                  " (an edge takes about 90 bytes), or keep fewer words with " +
                  (has_one_length_ ? Message() : option("length") + " or ") + option("top"));
  }

 private:
  std::uint64_t limit_;
  bool has_one_length_;  // Then it is no use to ask for one.
  std::atomic<std::uint64_t> spent_ = 0;
};

// Sets of words that are all one move apart. A bucket of k words stands for k(k−1)/2 edges, which
// can therefore be counted before any is stored.
class Buckets {
 public:
  explicit Buckets(EdgeBudget& budget) : budget_(&budget) {}

  void add_member(WordId id) { members_.push_back(id); }

  void close_bucket() {
    const std::uint64_t size = members_.size() - ends_.back();
    ends_.push_back(members_.size());
    unspent_ += size * (size - 1) / 2;
    if (unspent_ >= 1U << 16U) settle();
  }

  void add_pair(WordId first, WordId second) {
    add_member(first);
    add_member(second);
    close_bucket();
  }

  void settle() {
    budget_->spend(unspent_);
    unspent_ = 0;
  }

  // Calls visit(smaller, larger) for each edge.
  template <class Visit>
  void for_each_edge(Visit visit) const {
    for (std::size_t bucket = 1; bucket < ends_.size(); ++bucket) {
      for (std::size_t i = ends_[bucket - 1]; i < ends_[bucket]; ++i) {
        for (std::size_t j = i + 1; j < ends_[bucket]; ++j) {
          visit(std::min(members_[i], members_[j]), std::max(members_[i], members_[j]));
        }
      }
    }
  }

 private:
  EdgeBudget* budget_;
  std::vector<WordId> members_;
  std::vector<std::size_t> ends_{0};
  std::uint64_t unspent_ = 0;
};

// Sorts a run of a group into buckets of equal pattern. Its arrays are reused from run to run.
class BucketFinder {
 public:
  // `keys` are the patterns' hashes for the words from `start` on, and same(a, b) confirms a match.
  template <class Same>
  void find(const LengthGroup& group, std::uint32_t start, std::span<const std::uint64_t> keys, Same same,
            Buckets& buckets) {
    const std::uint32_t count = keep_likely_repeats(keys);
    if (count == 0) return;
    table_.reset(count);
    shared_.clear();
    for (std::uint32_t item = 0; item < count; ++item) {
      const std::uint32_t word = items_[item].word;
      std::uint32_t& first = table_.slot(keys[word], [&](std::uint32_t other) {
        return keys[items_[other].word] == keys[word] && same(start + items_[other].word, start + word);
      });
      if (first == SlotTable::vacant) {
        first = item;
        continue;
      }
      if (items_[first].next == SlotTable::vacant) shared_.push_back(first);
      items_[item].next = items_[first].next;
      items_[first].next = item;
    }
    for (std::uint32_t item : shared_) {
      for (; item != SlotTable::vacant; item = items_[item].next)
        buckets.add_member(group.ids[start + items_[item].word]);
      buckets.close_bucket();
    }
  }

 private:
  struct Item {
    std::uint32_t word;
    std::uint32_t next;
  };
  struct Marks {
    std::uint64_t once;
    std::uint64_t twice;
  };

  // Most patterns have one word. Two passes over bits, without a branch, spare the table nearly all of those.
  std::uint32_t keep_likely_repeats(std::span<const std::uint64_t> keys) {
    const auto bits = static_cast<unsigned>(std::bit_width(keys.size() / 6));
    const auto bit_of = [shift = 58 - bits](std::uint64_t key) {
      return static_cast<std::size_t>(key * 0xD6E8FEB86659FD93U >> shift);
    };
    marks_.assign(std::size_t{1} << bits, {});
    std::uint64_t any = 0;
    for (const std::uint64_t key : keys) {
      Marks& marks = marks_[bit_of(key) / 64];
      const std::uint64_t bit = std::uint64_t{1} << bit_of(key) % 64;
      any |= marks.twice |= marks.once & bit;
      marks.once |= bit;
    }
    if (any == 0) return 0;
    if (items_.size() < keys.size()) items_.resize(keys.size());
    std::uint32_t count = 0;
    for (std::uint32_t word = 0; word < keys.size(); ++word) {
      items_[count] = {word, SlotTable::vacant};
      count +=
          static_cast<std::uint32_t>(marks_[bit_of(keys[word]) / 64].twice >> bit_of(keys[word]) % 64) & 1U;
    }
    return count;
  }

  SlotTable table_;
  std::vector<Marks> marks_;
  std::vector<Item> items_;
  std::vector<std::uint32_t> shared_;
};

// Looks up a group's words by hash.
class GroupIndex {
 public:
  explicit GroupIndex(const LengthGroup& group) : group_(group) {
    table_.reset(group.size());
    for (std::uint32_t index = 0; index < group.size(); ++index) {
      table_.slot(group.hashes[index], [](std::uint32_t /*other*/) { return false; }) = index;
    }
  }

  // Adds an edge from `id` to the word with this hash that `confirm` accepts, if there is one.
  template <class Confirm>
  void join(WordId id, std::uint64_t hash, Confirm confirm, Buckets& buckets) {
    const std::uint32_t found = table_.slot(
        hash, [&](std::uint32_t other) { return group_.hashes[other] == hash && confirm(group_[other]); });
    if (found != SlotTable::vacant) buckets.add_pair(id, group_.ids[found]);
  }

 private:
  const LengthGroup& group_;
  SlotTable table_;
};

}  // namespace wordgraph::detail
