#include "words/ranks.hpp"

#include <algorithm>
#include <functional>

#include "words/filters.hpp"

namespace wordgraph::detail {

Ranks::Ranks(const ListData& list, std::optional<std::size_t> length) {
  if (!length && !list.options.ranks_all_lengths && wanted_lengths(list).count() < max_letters) {
    throw Failure(option("cost", "rarity") +
                  " ranks the words of all lengths, and only some were read; leave out " + option("length") +
                  " (or in C++, set ranks_all_lengths)");
  }
  if (!length) commonest_first_ = list.other_lengths;
  const auto add = [&](const WordPool& words) {
    for (std::uint32_t index = 0; index < words.size(); ++index) {
      // Unwanted pronunciations went before they became words, and have no length.
      if (words.lengths[index] > 0 && words.lengths[index] == length.value_or(words.lengths[index]))
        commonest_first_.push_back(words.commonness(index));
    }
  };
  add(list.words);
  for (const Removed& removed : list.removed) add(removed.words);
  std::sort(commonest_first_.begin(), commonest_first_.end(), std::greater());
}

std::size_t Ranks::of(Commonness word) const {
  const auto place = std::lower_bound(commonest_first_.begin(), commonest_first_.end(), word, std::greater());
  return 1 + static_cast<std::size_t>(place - commonest_first_.begin());
}

}  // namespace wordgraph::detail
