#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "search/instruction_set.hpp"
#include "search/letter_index.hpp"
#include "search/short_words.hpp"

namespace wordgraph::detail {

// Finds the least Levenshtein distances from a word to those of an index. One object serves one thread.
class NearestWords {
 public:
  explicit NearestWords(const LetterIndex& index, InstructionSet instructions = chosen_instruction_set());

  // The sum of the `count` least that are not 0; missing if there are fewer.
  std::optional<std::size_t> sum_of_least(std::string_view spelling, std::size_t count);

 private:
  friend struct NearestKernel;
  static constexpr std::size_t most_lanes = 32;

  // Of 64 words, those that are candidates.
  struct Part {
    std::uint64_t bits;
    std::uint32_t first_word;
  };

  struct Block {
    std::array<std::uint64_t, 4> parts;
    std::uint32_t first_word;
  };

  void tally(std::size_t distance);

  const LetterIndex& index_;
  [[maybe_unused]] InstructionSet instructions_;
  LetterIndex::Query query_;
  std::vector<std::uint64_t> positions_;  // For each 64 of the query's letters and each letter, where it is.
  std::vector<std::vector<LetterIndex::Bits>> lacking_;  // For each group and block, a counter in bit planes.
  std::vector<std::size_t> found_;                       // At each distance, so far.
  std::size_t wanted_ = 0;
  std::size_t limit_ = 0;   // The least distance within which so many were found,
  std::size_t nearer_ = 0;  // and how many are nearer than that.
  std::vector<Block> blocks_;
  std::vector<Part> parts_;
  std::vector<std::uint32_t> candidates_;
  std::vector<LetterIndex::Bits> handed_;  // Two vectors for each column.
#if defined(__x86_64__)
  ShortQuery short_query_;
#endif
};

}  // namespace wordgraph::detail
