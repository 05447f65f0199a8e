// Words are compared by 64-bit hashes, so that nothing has to be sorted. A collision
// would add one to a count of at least a hundred.
#include "words/names_rule.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <utility>

#include "support/hashing.hpp"
#include "support/parallel.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::size_t fewest_twins = 100;

// Distinct capitalised entries, by their lower case.
class Capitals {
 public:
  // There may be `unseen` more.
  Capitals(const std::vector<std::string_view>& entries, std::size_t unseen)
      : slots_(std::bit_ceil(entries.size() * 3 / 2 + 1)), count_(unseen) {
    constexpr std::size_t share = 1U << 14U;
    std::vector<Slot> hashed(entries.size());
    parallel_tasks((entries.size() + share - 1) / share, [&](std::size_t part) {
      for (std::size_t at = part * share; at < std::min(entries.size(), (part + 1) * share); ++at) {
        hashed[at] = {hash_text(folded(entries[at])), hash_text(entries[at]) | 1U};
      }
    });
    for (const Slot& entry : hashed) add(entry);
  }

  bool meet(const std::vector<WordPool>& pools) {
    for (const WordPool& lower : pools) {
      for (std::uint32_t index = 0; index < lower.size(); ++index) {
        if (meet(lower[index])) return true;
      }
    }
    return false;
  }

  // Returns whether there are enough twins by now.
  bool meet(std::string_view word) {
    const std::uint64_t lower = hash_text(word);
    for (std::size_t at = static_cast<std::size_t>(lower) & mask(); slots_[at].own != vacant;
         at = (at + 1) & mask()) {
      if (slots_[at].lower == lower && std::exchange(slots_[at].own, met) != met) ++twins_;
    }
    return twins_ >= fewest_twins && 100 * twins_ >= count_;
  }

 private:
  // An entry's own hash is odd.
  static constexpr std::uint64_t vacant = 0;
  static constexpr std::uint64_t met = 2;

  struct Slot {
    std::uint64_t lower = 0;
    std::uint64_t own = vacant;
  };

  [[nodiscard]] std::size_t mask() const { return slots_.size() - 1; }

  void add(const Slot& entry) {
    std::size_t at = static_cast<std::size_t>(entry.lower) & mask();
    while (slots_[at].own != vacant && slots_[at].own != entry.own) at = (at + 1) & mask();
    if (std::exchange(slots_[at], entry).own == vacant) ++count_;
  }

  std::vector<Slot> slots_;
  std::size_t count_;
  std::size_t twins_ = 0;
};

}  // namespace

bool holds_names(const Entries& entries, const Scan& scan) {
  if (scan.capitals.count < fewest_twins || scan.lower_count == 0) return false;
  std::vector<std::string_view> capitalised;
  for (const WordPool& pool : scan.capitalised) {
    for (std::uint32_t index = 0; index < pool.size(); ++index) capitalised.push_back(pool[index]);
  }
  // The lengths that were kept often settle it.
  const std::size_t unseen = scan.capitals.count - capitalised.size();
  if (Capitals(capitalised, unseen).meet(scan.lower)) return true;
  if (unseen == 0) return false;

  std::deque<std::string> composed;
  const auto word_at = [&](const Stretch& stretch) {
    const std::string_view typed(entries.text.data() + stretch.start, stretch.size);
    return (stretch.traits & trait::unstable) == 0 ? typed : composed.emplace_back(to_nfc(typed));
  };
  for (const std::vector<Stretch>& part : scan.others) {
    for (const Stretch& stretch : part) {
      if ((stretch.traits & trait::capital) != 0) capitalised.push_back(word_at(stretch));
    }
  }
  Capitals all(capitalised, 0);
  for (const std::vector<Stretch>& part : scan.others) {
    for (const Stretch& stretch : part) {
      if ((stretch.traits & trait::capital) == 0 && all.meet(word_at(stretch))) return true;
    }
  }
  return all.meet(scan.lower);
}

}  // namespace wordgraph::detail
