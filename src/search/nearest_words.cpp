// Each letter of the query that a word lacks costs an edit, and so does each letter by which the word is
// longer. The letters lacking are counted for 256 words at once, by adding up the index's bitmaps in
// binary. Words are then tried in the order of that bound, many at once by Myers's bit-vector algorithm
// (1999), until the bound passes the distances that were found.
#include "search/nearest_words.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "search/myers.hpp"

namespace wordgraph::detail {
namespace {

using Group = LetterIndex::Group;

constexpr std::size_t block_rows = 64;

}  // namespace

// The loops are written once and inlined into a function for each instruction set.
struct NearestKernel {
  using Wide = VectorOf<std::uint64_t>::Type;

  template <std::size_t digits>
  [[gnu::always_inline]] static inline void count_lacking(NearestWords& self, const Group& group,
                                                          std::vector<LetterIndex::Bits>& counters) {
    const std::size_t blocks = group.blocks();
    counters.resize(std::max(counters.size(), blocks * digits));
    const std::span<const std::size_t> planes = self.query_.planes;
    const LetterIndex::Bits* const bitmaps = group.planes.data();
    LetterIndex::Bits* out = counters.data();
    for (std::size_t block = 0; block < blocks; ++block) {
      Wide sum[digits];  // NOLINT(modernize-avoid-c-arrays): std::array would drop the vector attribute.
#pragma GCC unroll 16
      for (Wide& digit : sum) digit = Wide{};
      // Two at a time, since they carry at most one between them.
      for (std::size_t at = 0; at < planes.size(); at += 2) {
        Wide has_first;
        Wide has_second = ~Wide{};
        std::memcpy(&has_first, &bitmaps[planes[at] * blocks + block], sizeof(Wide));
        if (at + 1 < planes.size())
          std::memcpy(&has_second, &bitmaps[planes[at + 1] * blocks + block], sizeof(Wide));
        const Wide lacks_one = has_first ^ has_second;
        Wide carry = ~(has_first | has_second) | (lacks_one & sum[0]);
        sum[0] ^= lacks_one;
#pragma GCC unroll 16
        for (std::size_t digit = 1; digit < digits; ++digit) {
          sum[digit] ^= carry;
          carry &= ~sum[digit];
        }
      }
#pragma GCC unroll 16
      for (const Wide digit : sum) std::memcpy(static_cast<void*>(out++), &digit, sizeof digit);
    }
  }

  template <std::size_t digits>
  [[gnu::always_inline]] static inline std::span<const std::uint32_t> gather(
      NearestWords& self, const Group& group, const LetterIndex::Bits* counters, std::size_t lacking) {
    // Which words there are cannot be predicted, so the blocks and then the parts that hold any are listed
    // without a branch.
    NearestWords::Block* last_block = self.blocks_.data();
    for (std::size_t block = 0, blocks = group.blocks(); block < blocks; ++block) {
      Wide equal = ~Wide{};
#pragma GCC unroll 16
      for (std::size_t digit = 0; digit < digits; ++digit) {
        Wide bits;
        std::memcpy(&bits, &counters[block * digits + digit], sizeof bits);
        equal &= bits ^ (std::uint64_t{lacking >> digit & 1U} - 1);
      }
      std::memcpy(last_block->parts.data(), &equal, sizeof equal);
      last_block->first_word = static_cast<std::uint32_t>(block * LetterIndex::block_size);
      const Wide halves = equal | __builtin_shufflevector(equal, equal, 2, 3, 0, 1);
      last_block += (halves[0] | halves[1]) != 0 ? 1 : 0;
    }
    NearestWords::Part* last_part = self.parts_.data();
    for (const NearestWords::Block& block : std::span(self.blocks_.data(), last_block)) {
#pragma GCC unroll 4
      for (std::uint32_t part = 0; part < 4; ++part) {
        *last_part = {block.parts[part], block.first_word + part * 64};
        last_part += block.parts[part] != 0 ? 1 : 0;
      }
    }
    std::uint32_t* const first = self.candidates_.data();
    std::uint32_t* end = first;
    for (const NearestWords::Part part : std::span(self.parts_.data(), last_part))
      end = list_bits(part.bits, part.first_word, end);
    while (end != first && end[-1] >= group.size) --end;
    // A last vector is filled up with a word that exists.
    std::fill_n(end, NearestWords::most_lanes, 0U);
    return {first, end};
  }

  // How many are set cannot be predicted, so it writes four at a time, and some beyond the end that it
  // returns.
  [[gnu::always_inline]] static inline std::uint32_t* list_bits(std::uint64_t bits, std::uint32_t base,
                                                                std::uint32_t* out) {
    constexpr std::uint64_t top_bit = std::uint64_t{1} << 63U;
    std::uint32_t* const end = out + std::popcount(bits);
    do {
      for (int turn = 0; turn < 4; ++turn, bits &= bits - 1)
        *out++ = base + static_cast<std::uint32_t>(std::countr_zero(bits | top_bit));
    } while (bits != 0);
    return end;
  }

  // Each of these tallies the distances to up to a vector of words, and returns how many that was.
  template <class Lane>
  [[gnu::always_inline]] static inline std::size_t measure(NearestWords& self, const Group& group,
                                                           std::span<const std::uint32_t> words) {
    using Vector = typename VectorOf<Lane>::Type;
    constexpr std::size_t lanes = VectorOf<Lane>::lanes;
    constexpr std::size_t stretch = 16;
    const std::size_t count = std::min(lanes, words.size());
    for (const std::uint32_t word : words.subspan(count, std::min(lanes, words.size() - count)))
      __builtin_prefetch(&group.letters[word * group.length]);
    const std::size_t rows = self.query_.letters.size();
    Vector distances = Vector{} + static_cast<Lane>(rows);
    // A long query is taken in blocks, each of which hands the changes of its last row to the next.
    for (std::size_t top = 0; top < rows; top += block_rows) {
      const std::uint64_t* const positions = &self.positions_[top / block_rows * self.index_.alphabet_size()];
      MyersColumn<Lane> column(std::min(block_rows, rows - top));
      for (std::size_t start = 0; start < group.length; start += stretch) {
        const std::size_t columns = std::min(stretch, group.length - start);
        std::array<std::array<Lane, lanes>, stretch> matches;
        for (std::size_t lane = 0; lane < lanes; ++lane) {
          const std::uint32_t* const letters = &group.letters[words.data()[lane] * group.length + start];
          for (std::size_t at = 0; at < columns; ++at)
            matches[at][lane] = static_cast<Lane>(positions[letters[at]]);
        }
        for (std::size_t at = 0; at < columns; ++at) {
          Vector match;
          std::memcpy(&match, matches[at].data(), sizeof match);
          typename MyersColumn<Lane>::Change change;
          if (top > 0) {
            Vector up;
            Vector down;
            std::memcpy(&up, &self.handed_[2 * (start + at)], sizeof up);
            std::memcpy(&down, &self.handed_[2 * (start + at) + 1], sizeof down);
            change.up = up;
            change.down = down;
          }
          column.advance(match, change);
          if (top + block_rows < rows) {
            const Vector up = change.up;
            const Vector down = change.down;
            std::memcpy(static_cast<void*>(&self.handed_[2 * (start + at)]), &up, sizeof up);
            std::memcpy(static_cast<void*>(&self.handed_[2 * (start + at) + 1]), &down, sizeof down);
          } else {
            distances += change.up - change.down;
          }
        }
      }
    }
    for (std::size_t lane = 0; lane < count; ++lane) self.tally(static_cast<std::size_t>(distances[lane]));
    return count;
  }

#if defined(__x86_64__)
  [[gnu::always_inline]] static inline std::size_t measure_short(NearestWords& self, const Group& group,
                                                                 std::span<const std::uint32_t> words) {
    const std::size_t count = std::min(ShortQuery::lanes, words.size());
    const auto limit = static_cast<std::uint8_t>(std::min<std::size_t>(self.limit_, INT8_MAX));
    ShortQuery::Distances distances;
    std::uint32_t near = self.short_query_.measure(group, words.data(), limit, distances);
    for (near &= ~std::uint32_t{0} >> (ShortQuery::lanes - count); near != 0; near &= near - 1)
      self.tally(distances[static_cast<std::size_t>(std::countr_zero(near))]);
    return count;
  }
#endif

  [[gnu::always_inline]] static inline std::size_t measure_some(NearestWords& self, const Group& group,
                                                                std::span<const std::uint32_t> words) {
    if (self.query_.letters.size() > 16) return measure<std::uint64_t>(self, group, words);
#if defined(__x86_64__)
    if (self.instructions_ != InstructionSet::baseline && !group.bytes.empty())
      return measure_short(self, group, words);
#endif
    return measure<std::uint16_t>(self, group, words);
  }

  template <std::size_t digits>
  [[gnu::always_inline]] static inline void search(NearestWords& self) {
    const std::vector<Group>& groups = self.index_.groups();
    const std::size_t length = self.query_.letters.size();
    const std::size_t unknown = length - self.query_.planes.size();
    // Before each round, all nearer words are known, and no word that is left is nearer than the radius.
    for (std::size_t radius = 1; radius < self.limit_; ++radius) {
      for (std::size_t place = 0; place < groups.size(); ++place) {
        const Group& group = groups[place];
        const std::size_t longer = group.length - std::min(group.length, length);
        const std::size_t first_radius =
            std::max({longer + unknown, length - std::min(length, group.length), std::size_t{1}});
        if (radius < first_radius) continue;
        if (radius == first_radius) count_lacking<digits>(self, group, self.lacking_[place]);
        const std::size_t most = radius - longer - unknown;
        for (std::size_t lacking = radius == first_radius ? 0 : most;
             lacking <= std::min(most, self.query_.planes.size()); ++lacking) {
          for (auto words = gather<digits>(self, group, self.lacking_[place].data(), lacking);
               !words.empty();) {
            words = words.subspan(measure_some(self, group, words));
            if (radius >= self.limit_) return;
          }
        }
      }
    }
  }

  [[gnu::always_inline]] static inline void run(NearestWords& self) {
    if (self.query_.planes.size() < 16) return search<4>(self);
    search<std::bit_width(max_letters)>(self);
  }

#if defined(__x86_64__)
  [[gnu::target("avx2,bmi,popcnt")]] static void run_avx2(NearestWords& self) {
    run(self);
  }
#endif

  static void dispatch(NearestWords& self) {
#if defined(__x86_64__)
    if (self.instructions_ != InstructionSet::baseline) return run_avx2(self);
#endif
    run(self);
  }
};

NearestWords::NearestWords(const LetterIndex& index, InstructionSet instructions)
    : index_(index), instructions_(instructions), lacking_(index.groups().size()) {
  std::size_t most_blocks = 0;
  for (const Group& group : index.groups()) most_blocks = std::max(most_blocks, group.blocks());
  blocks_.resize(most_blocks + 1);
  parts_.resize(4 * most_blocks + 1);
  candidates_.resize(most_blocks * LetterIndex::block_size + most_lanes);
}

// Distances from the limit on cannot be among the least any more.
void NearestWords::tally(std::size_t distance) {
  if (distance == 0 || distance >= limit_) return;
  ++found_[distance];
  for (++nearer_; nearer_ >= wanted_;) nearer_ -= found_[--limit_];
}

std::optional<std::size_t> NearestWords::sum_of_least(std::string_view spelling, std::size_t count) {
  if (index_.groups().empty()) return std::nullopt;
  query_ = index_.query(spelling);
  const std::vector<std::uint32_t>& letters = query_.letters;
  found_.assign(std::max(letters.size(), index_.groups().back().length) + 1, 0);
  wanted_ = count;
  limit_ = found_.size();
  nearer_ = 0;
  const std::size_t alphabet = index_.alphabet_size();
  positions_.resize(std::max(positions_.size(), (letters.size() / block_rows + 1) * alphabet));
  if (letters.size() > block_rows) handed_.resize(2 * index_.groups().back().length);
  for (std::size_t at = 0; at < letters.size(); ++at)
    positions_[at / block_rows * alphabet + letters[at]] |= std::uint64_t{1} << at % block_rows;
#if defined(__x86_64__)
  if (letters.size() <= ShortQuery::most_letters) short_query_.assign(letters);
#endif
  NearestKernel::dispatch(*this);
  for (std::size_t at = 0; at < letters.size(); ++at)
    positions_[at / block_rows * alphabet + letters[at]] = 0;

  std::size_t sum = 0;
  for (std::size_t distance = 1; distance < found_.size(); ++distance) {
    const std::size_t taken = std::min(count, found_[distance]);
    sum += taken * distance;
    count -= taken;
  }
  return count == 0 ? std::optional(sum) : std::nullopt;
}

}  // namespace wordgraph::detail
