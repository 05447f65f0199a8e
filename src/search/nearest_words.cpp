// Each letter of the query that a word lacks costs an edit, and so does each letter by which the word is
// longer. The letters lacking are counted for 256 words at once, by adding up the index's bitmaps in
// binary. Words are then tried in the order of that bound, many at once by Myers's bit-vector algorithm
// (1999), until the bound passes the distances that were found.
#include "search/nearest_words.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

namespace wordgraph::detail {
namespace {

using Group = LetterIndex::Group;

template <class Lane>
struct VectorOf {
  using Type [[gnu::vector_size(32)]] = Lane;
};

// For a query that is longer than a machine word.
std::size_t plain_distance(std::span<const std::uint32_t> first, std::span<const std::uint32_t> second) {
  std::vector<std::size_t> row(second.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const std::uint32_t letter : first) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      diagonal = std::exchange(
          row[at], std::min({row[at] + 1, row[at - 1] + 1, diagonal + (letter == second[at - 1] ? 0 : 1)}));
    }
  }
  return row.back();
}

}  // namespace

// The loops are written once and inlined into a function for each instruction set.
struct NearestKernel {
  using Wide = VectorOf<std::uint64_t>::Type;

  template <std::size_t digits>
  [[gnu::always_inline]] static inline void count_lacking(NearestWords& self, const Group& group,
                                                          std::vector<LetterIndex::Bits>& counters) {
    const std::size_t blocks = group.blocks();
    counters.resize(std::max(counters.size(), blocks * digits));
    for (std::size_t block = 0; block < blocks; ++block) {
      Wide sum[digits] = {};  // NOLINT(modernize-avoid-c-arrays): std::array would drop the vector attribute.
      for (const std::size_t plane : self.query_.planes) {
        Wide carry;
        std::memcpy(&carry, &group.planes[plane * blocks + block], sizeof carry);
        carry = ~carry;
        for (Wide& digit : sum) {
          digit ^= carry;
          carry &= ~digit;
        }
      }
      std::memcpy(static_cast<void*>(&counters[block * digits]), sum, sizeof sum);
    }
  }

  template <std::size_t digits>
  [[gnu::always_inline]] static inline void gather(NearestWords& self, const Group& group,
                                                   const LetterIndex::Bits* counters, std::size_t lacking) {
    for (std::size_t block = 0; block < group.blocks(); ++block) {
      Wide equal = ~Wide{};
      for (std::size_t digit = 0; digit < digits; ++digit) {
        Wide bits;
        std::memcpy(&bits, &counters[block * digits + digit], sizeof bits);
        equal &= bits ^ (std::uint64_t{lacking >> digit & 1U} - 1);
      }
      if ((equal[0] | equal[1] | equal[2] | equal[3]) == 0) continue;
      for (std::size_t part = 0; part < 4; ++part) {
        for (std::uint64_t bits = equal[part]; bits != 0; bits &= bits - 1) {
          self.candidates_.push_back(static_cast<std::uint32_t>(block * LetterIndex::block_size + part * 64) +
                                     static_cast<std::uint32_t>(std::countr_zero(bits)));
        }
      }
    }
    while (!self.candidates_.empty() && self.candidates_.back() >= group.size) self.candidates_.pop_back();
  }

  // Tallies the distances to up to a vector of words, and returns how many that was.
  template <class Lane>
  [[gnu::always_inline]] static inline std::size_t measure(NearestWords& self, const Group& group,
                                                           std::span<const std::uint32_t> words) {
    using Vector = typename VectorOf<Lane>::Type;
    constexpr std::size_t lanes = sizeof(Vector) / sizeof(Lane);
    constexpr std::size_t stretch = 16;
    const std::size_t count = std::min(lanes, words.size());
    for (const std::uint32_t word : words.subspan(count, std::min(lanes, words.size() - count)))
      __builtin_prefetch(&group.letters[word * group.length]);
    const auto last = static_cast<Lane>(self.query_.letters.size() - 1);
    Vector rises = ~Vector{};
    Vector falls{};
    Vector distances = Vector{} + static_cast<Lane>(last + 1);
    for (std::size_t start = 0; start < group.length; start += stretch) {
      const std::size_t columns = std::min(stretch, group.length - start);
      std::array<std::array<Lane, lanes>, stretch> matches;
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        const std::uint32_t* const letters =
            &group.letters[words[std::min(lane, count - 1)] * group.length + start];
        for (std::size_t at = 0; at < columns; ++at)
          matches[at][lane] = static_cast<Lane>(self.positions_[letters[at]]);
      }
      for (std::size_t at = 0; at < columns; ++at) {
        Vector match;
        std::memcpy(&match, matches[at].data(), sizeof match);
        const Vector level = (((match & rises) + rises) ^ rises) | match | falls;
        const Vector up = falls | ~(level | rises);
        const Vector down = level & rises;
        distances += (up >> last & 1) - (down >> last & 1);
        const Vector carried = (up + up) | 1;
        rises = (down + down) | ~(level | carried);
        falls = carried & level;
      }
    }
    for (std::size_t lane = 0; lane < count; ++lane) ++self.found_[static_cast<std::size_t>(distances[lane])];
    return count;
  }

  [[gnu::always_inline]] static inline std::size_t measure_some(NearestWords& self, const Group& group,
                                                                std::span<const std::uint32_t> words) {
    const std::size_t length = self.query_.letters.size();
    if (length <= 16) return measure<std::uint16_t>(self, group, words);
    if (length <= 64) return measure<std::uint64_t>(self, group, words);
    ++self.found_[plain_distance(self.query_.letters,
                                 std::span(group.letters).subspan(words[0] * group.length, group.length))];
    return 1;
  }

  template <std::size_t digits>
  [[gnu::always_inline]] static inline void search(NearestWords& self, std::size_t count) {
    const std::vector<Group>& groups = self.index_.groups();
    const std::size_t length = self.query_.letters.size();
    const std::size_t unknown = length - self.query_.planes.size();
    const auto within = [&](std::size_t radius) {
      return std::accumulate(&self.found_[1], &self.found_[radius] + 1, std::size_t{0});
    };
    // Before each round, all nearer words are known, and no word that is left is nearer than the radius.
    for (std::size_t radius = 1; radius <= std::max(length, groups.back().length) && within(radius) < count;
         ++radius) {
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
          self.candidates_.clear();
          gather<digits>(self, group, self.lacking_[place].data(), lacking);
          for (std::span<const std::uint32_t> words = self.candidates_; !words.empty();) {
            words = words.subspan(measure_some(self, group, words));
            if (within(radius) >= count) return;
          }
        }
      }
    }
  }

  [[gnu::always_inline]] static inline void run(NearestWords& self, std::size_t count) {
    if (self.query_.planes.size() < 16) return search<4>(self, count);
    search<std::bit_width(max_letters)>(self, count);
  }

#if defined(__x86_64__)
  [[gnu::target("avx2")]] static void run_avx2(NearestWords& self, std::size_t count) {
    run(self, count);
  }
#endif

  static void dispatch(NearestWords& self, std::size_t count) {
#if defined(__x86_64__)
    if (self.instructions_ != InstructionSet::baseline) return run_avx2(self, count);
#endif
    run(self, count);
  }
};

NearestWords::NearestWords(const LetterIndex& index, InstructionSet instructions)
    : index_(index),
      instructions_(instructions),
      positions_(index.alphabet_size()),
      lacking_(index.groups().size()) {}

std::optional<std::size_t> NearestWords::sum_of_least(std::string_view spelling, std::size_t count) {
  if (index_.groups().empty()) return std::nullopt;
  query_ = index_.query(spelling);
  const std::vector<std::uint32_t>& letters = query_.letters;
  found_.assign(std::max(letters.size(), index_.groups().back().length) + 1, 0);
  for (std::size_t at = 0; at < std::min<std::size_t>(letters.size(), 64); ++at)
    positions_[letters[at]] |= std::uint64_t{1} << at;
  NearestKernel::dispatch(*this, count);
  for (const std::uint32_t letter : letters) positions_[letter] = 0;

  std::size_t sum = 0;
  for (std::size_t distance = 1; distance < found_.size(); ++distance) {
    const std::size_t taken = std::min(count, found_[distance]);
    sum += taken * distance;
    count -= taken;
  }
  return count == 0 ? std::optional(sum) : std::nullopt;
}

}  // namespace wordgraph::detail
