#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace wordgraph::detail {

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
    return slots_[place_of(hash, matches)];
  }

  template <class Matches>
  [[nodiscard]] std::uint32_t find(std::uint64_t hash, Matches matches) const {
    return slots_[place_of(hash, matches)];
  }

  // The item that a search would try first, for fetching ahead.
  [[nodiscard]] const std::uint32_t& first_try(std::uint64_t hash) const { return slots_[home(hash)]; }

 private:
  template <class Matches>
  [[nodiscard]] std::size_t place_of(std::uint64_t hash, Matches& matches) const {
    std::size_t at = home(hash);
    while (slots_[at] != vacant && !matches(slots_[at])) at = (at + 1) & (slots_.size() - 1);
    return at;
  }

  [[nodiscard]] std::size_t home(std::uint64_t hash) const {
    return static_cast<std::size_t>(hash * 0x9E3779B97F4A7C15U >> shift_);
  }

  std::vector<std::uint32_t> slots_;
  unsigned shift_ = 0;
};

}  // namespace wordgraph::detail
