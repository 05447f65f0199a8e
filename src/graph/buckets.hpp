#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <wordgraph/graph.hpp>

#include "graph/spelling.hpp"
#include "support/message.hpp"
#include "support/phrases.hpp"

namespace wordgraph::detail {

class EdgeBudget {
 public:
  explicit EdgeBudget(std::size_t limit) : limit_(limit) {}

  void spend(std::size_t edges) {
    if ((spent_ += edges) <= limit_) return;
    throw Failure("the graph has more than " + counted(limit_, "edge") + "; raise " + option("max-edges") +
                  " (an edge takes some 60 bytes), or keep fewer words with " + option("length") + " or " +
                  option("top"));
  }

 private:
  std::size_t limit_;
  std::atomic<std::size_t> spent_ = 0;
};

// Sets of words that are all one move apart. A bucket of k words stands for k(k−1)/2 edges, which
// can therefore be counted before any is stored.
class Buckets {
 public:
  explicit Buckets(EdgeBudget& budget) : budget_(&budget) {}

  void add_member(WordId id) { members_.push_back(id); }

  void close_bucket() {
    const std::size_t size = members_.size() - ends_.back();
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
  std::size_t unspent_ = 0;
};

// Open addressing over the numbers of items that are kept elsewhere. A hash only narrows the
// search: the caller confirms every match by comparing.
class SlotTable {
 public:
  static constexpr std::uint32_t vacant = ~std::uint32_t{0};

  void reset(std::size_t items) {
    const auto bits = static_cast<unsigned>(std::bit_width(3 * items + 1));
    shift_ = 64 - bits;
    slots_.assign(std::size_t{1} << bits, vacant);
  }

  // The slot that holds a matching item, or else the vacant one where it belongs.
  template <class Matches>
  std::uint32_t& slot(std::uint64_t hash, Matches matches) {
    std::size_t at = hash * 0x9E3779B97F4A7C15U >> shift_;
    while (slots_[at] != vacant && !matches(slots_[at])) at = (at + 1) & (slots_.size() - 1);
    return slots_[at];
  }

 private:
  std::vector<std::uint32_t> slots_;
  unsigned shift_ = 0;
};

// Sorts a run of a group into buckets of equal pattern. Its arrays are reused from run to run.
class BucketFinder {
 public:
  template <class Hash, class Same>
  void find(const LengthGroup& group, std::uint32_t start, std::uint32_t end, Hash hash, Same same,
            Buckets& buckets) {
    const std::uint32_t count = end - start;
    table_.reset(count);
    if (items_.size() < count) items_.resize(count);
    shared_.clear();
    for (std::uint32_t item = 0; item < count; ++item) {
      const std::uint64_t key = hash(start + item);
      items_[item] = {key, SlotTable::vacant};
      std::uint32_t& first = table_.slot(key, [&](std::uint32_t other) {
        return items_[other].key == key && same(start + other, start + item);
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
      for (; item != SlotTable::vacant; item = items_[item].next) buckets.add_member(group.ids[start + item]);
      buckets.close_bucket();
    }
  }

 private:
  struct Item {
    std::uint64_t key;
    std::uint32_t next;
  };
  SlotTable table_;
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
