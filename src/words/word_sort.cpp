// Sorts words by eight bytes at a time, held as an integer beside each word's number, so that most
// comparisons never touch the text. A counting pass on the first two bytes gives threads their shares.
#include <boost/endian/conversion.hpp>
#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <cstring>
#include <numeric>
#include <tuple>

#include "support/parallel.hpp"
#include "words/word_pool.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::size_t key_bytes = 8;
constexpr std::size_t words_per_share = 1U << 15U;

struct Record {
  std::uint64_t key;
  std::uint32_t pool;
  std::uint32_t index;
};

class Sorter {
 public:
  explicit Sorter(std::span<const WordPool> pools) : pools_(pools) {}

  [[nodiscard]] std::string_view word(const Record& record) const {
    return pools_[record.pool][record.index];
  }

  [[nodiscard]] std::uint64_t key(const Record& record, std::size_t depth) const {
    const std::string_view text = word(record);
    if (text.size() <= depth) return 0;
    const std::string& all = pools_[record.pool].text;
    const std::size_t size = std::min(text.size() - depth, key_bytes);
    std::uint64_t bytes = 0;
    if (static_cast<std::size_t>(text.data() - all.data()) + depth + key_bytes <= all.size()) {
      std::memcpy(&bytes, text.data() + depth, key_bytes);
    } else {
      std::memcpy(&bytes, text.data() + depth, size);
    }
    return boost::endian::big_to_native(bytes) & ~std::uint64_t{0} << 8 * (key_bytes - size);
  }

  // The records' keys are those at `depth`, and their words agree before it.
  void sort(std::span<Record> records, std::size_t depth) const {
    constexpr std::size_t deepest = 64;
    boost::sort::pdqsort_branchless(records.begin(), records.end(),
                                    [](const Record& a, const Record& b) { return a.key < b.key; });
    for (std::size_t start = 0, end = 0; start < records.size(); start = end) {
      while (end < records.size() && records[end].key == records[start].key) ++end;
      const std::span<Record> tied = records.subspan(start, end - start);
      if (tied.size() == 1) continue;
      if ((tied[0].key & 0xFFU) == 0 || depth >= deepest) {
        // Duplicates go by file order, so that their frequencies always add up to the same bits.
        std::sort(tied.begin(), tied.end(), [&](const Record& a, const Record& b) {
          return std::tuple(word(a), a.pool, a.index) < std::tuple(word(b), b.pool, b.index);
        });
      } else {
        for (Record& record : tied) record.key = key(record, depth + key_bytes);
        sort(tied, depth + key_bytes);
      }
    }
  }

  template <class Visit>
  void for_each_record(Visit visit) const {
    for (std::uint32_t pool = 0; pool < pools_.size(); ++pool) {
      for (std::uint32_t index = 0; index < pools_[pool].size(); ++index) {
        Record record{0, pool, index};
        record.key = key(record, 0);
        visit(record);
      }
    }
  }

 private:
  std::span<const WordPool> pools_;
};

std::vector<Record> sorted_records(const Sorter& sorter, std::size_t count) {
  std::vector<Record> records;
  if (count < 4 * words_per_share) {
    records.reserve(count);
    sorter.for_each_record([&](const Record& record) { records.push_back(record); });
    sorter.sort(records, 0);
    return records;
  }
  const auto prefix = [](const Record& record) { return static_cast<std::size_t>(record.key >> 48U); };
  std::vector<std::size_t> ends((1U << 16U) + 1);
  sorter.for_each_record([&](const Record& record) { ++ends[prefix(record) + 1]; });
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  records.resize(count);
  sorter.for_each_record([&](const Record& record) { records[ends[prefix(record)]++] = record; });
  ends.insert(ends.begin(), 0);
  ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
  parallel_tasks(ends.size() - 1, [&](std::size_t share) {
    sorter.sort(std::span(records).subspan(ends[share], ends[share + 1] - ends[share]), 0);
  });
  return records;
}

}  // namespace

WordPool sorted_unique(std::span<const WordPool> pools, FrequencyScale scale) {
  std::size_t count = 0;
  std::size_t bytes = 0;
  for (const WordPool& pool : pools) {
    count += pool.size();
    bytes += pool.text.size();
  }
  const Sorter sorter(pools);
  WordPool sorted;
  sorted.reserve(count, bytes);
  const Record* previous = nullptr;
  const std::vector<Record> records = sorted_records(sorter, count);
  for (const Record& record : records) {
    // In a shuffled list, each word is a cache miss in each array.
    if (records.data() + count - &record > 16) {
      const Record& far = (&record)[16];
      __builtin_prefetch(&pools[far.pool].starts[far.index]);
      __builtin_prefetch(&pools[far.pool].lengths[far.index]);
      __builtin_prefetch(&pools[far.pool].places[far.index]);
      __builtin_prefetch(sorter.word((&record)[8]).data());
    }
    if (previous != nullptr && previous->key == record.key && sorter.word(*previous) == sorter.word(record)) {
      sorted.absorb(pools[record.pool], record.index, scale);
    } else {
      sorted.add_from(pools[record.pool], record.index);
    }
    previous = &record;
  }
  return sorted;
}

}  // namespace wordgraph::detail
