#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "search/bit_search.hpp"
#include "search/letter_index.hpp"

namespace wordgraph::detail {

// Finds the least Levenshtein distances from a word to those of an index. One object serves one thread.
class NearestWords {
 public:
  explicit NearestWords(const LetterIndex& index, InstructionSet instructions = chosen_instruction_set());

  // The sum of the `count` least that are not 0; missing if there are fewer.
  std::optional<std::size_t> sum_of_least(std::string_view spelling, std::size_t count);

 private:
  friend struct NearestKernel;

  const LetterIndex& index_;
  InstructionSet instructions_;
  LetterIndex::Query query_;
  std::vector<std::uint64_t> positions_;                 // For each letter, where the query has it.
  std::vector<std::vector<LetterIndex::Bits>> lacking_;  // For each group and block, a counter in bit planes.
  std::vector<std::size_t> found_;                       // At each distance, so far.
  std::vector<std::uint32_t> candidates_;
};

}  // namespace wordgraph::detail
