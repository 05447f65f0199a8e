#include "words/alphabetical.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

// Within each length, since some lists go by length first, and not strictly, since alphabets differ.
template <class IndexAt>
bool places_follow(const WordPool& words, std::size_t count, IndexAt index_at) {
  std::array<std::int64_t, max_letters + 1> previous{};
  previous.fill(-1);
  std::size_t compared = 0;
  std::size_t ascending = 0;
  bool all_ascend = count > 2;
  for (std::size_t at = 0; at < count; ++at) {
    const std::size_t index = index_at(at);
    const std::int64_t before = std::exchange(previous[words.lengths[index]], words.places[index]);
    compared += before >= 0 ? 1 : 0;
    ascending += before >= 0 && before < words.places[index] ? 1 : 0;
    all_ascend = all_ascend && (at == 0 || words.places[index_at(at - 1)] < words.places[index]);
  }
  // A few words may run backwards by chance.
  return all_ascend || (compared >= 2 && 10 * ascending >= 8 * compared) ||
         (compared >= 10 && 10 * ascending <= compared);
}

}  // namespace

bool came_in_alphabetical_order(const WordPool& words, const Language& language) {
  if (places_follow(words, words.size(), [](std::size_t at) { return at; })) return true;
  // Code points put accented letters last, and alphabets do not.
  std::vector<std::size_t> sample;
  for (std::size_t index = 0; index < words.size(); index += 1 + words.size() / 500) sample.push_back(index);
  if (std::ranges::all_of(sample, [&](std::size_t index) { return is_ascii(words[index]); })) return false;
  std::ranges::stable_sort(sample, language.alphabetical_order(),
                           [&](std::size_t index) { return words[index]; });
  return places_follow(words, sample.size(), [&](std::size_t at) { return sample[at]; });
}

}  // namespace wordgraph::detail
