#include "words/ranks.hpp"

#include <algorithm>
#include <functional>

#include "words/filters.hpp"

namespace wordgraph::detail {

Ranks::Ranks(const ListData& list, std::optional<std::size_t> length) {
  if (!length) require_all_lengths(list, option("cost", "rarity") + " ranks the words");
  const auto add = [&](const WordPool& words) {
    for (std::uint32_t index = 0; index < words.size(); ++index) {
      // Unwanted pronunciations went before they became words, and have no length.
      if (words.lengths[index] > 0 && words.lengths[index] == length.value_or(words.lengths[index]))
        commonest_first_.push_back(words.commonness(index));
    }
  };
  add(list.words);
  add(list.set_aside);
  for (const Removed& removed : list.removed) add(removed.words);
  std::sort(commonest_first_.begin(), commonest_first_.end(), std::greater());
}

std::size_t Ranks::of(Commonness word) const {
  const auto place = std::lower_bound(commonest_first_.begin(), commonest_first_.end(), word, std::greater());
  return 1 + static_cast<std::size_t>(place - commonest_first_.begin());
}

}  // namespace wordgraph::detail
