#include "words/word_pool.hpp"

#include <numeric>

#include "support/message.hpp"
#include "support/parallel.hpp"

namespace wordgraph::detail {

namespace {

auto commoner_first(const WordPool& pool) {
  return [&pool](std::uint32_t a, std::uint32_t b) {
    const auto comparison = pool.commonness(a) <=> pool.commonness(b);
    return std::is_eq(comparison) ? a < b : std::is_gt(comparison);
  };
}

}  // namespace

double sum_of(double first, double second, FrequencyScale scale) {
  if (std::isnan(first) || std::isnan(second)) return std::isnan(first) ? second : first;
  if (scale != FrequencyScale::logarithmic) return first + second;
  return std::max(first, second) + std::log10(1 + std::pow(10.0, -std::abs(first - second)));
}

void WordPool::absorb(const WordPool& other, std::size_t index, FrequencyScale scale) {
  places.back() = std::min(places.back(), other.places[index]);
  const double more = other.frequency(index);
  if (std::isnan(more)) return;
  frequencies.resize(size(), no_frequency);
  frequencies.back() = sum_of(frequencies.back(), more, scale);
}

void WordPool::reserve(std::size_t words, std::size_t bytes) {
  if (bytes > std::numeric_limits<std::uint32_t>::max()) {
    throw Failure("the lists hold more than 4 GiB of words together; keep fewer with " + option("length"));
  }
  text.reserve(bytes);
  starts.reserve(words + 1);
  lengths.reserve(words);
  places.reserve(words);
}

WordPool respelled(const WordPool& pool, FrequencyScale scale,
                   const std::function<std::string(std::string_view)>& spell) {
  constexpr std::uint32_t share = 1U << 16U;
  std::vector<WordPool> parts((pool.size() + share - 1) / share);
  parallel_tasks(parts.size(), [&](std::size_t part) {
    for (std::size_t index = part * share; index < std::min<std::size_t>(pool.size(), (part + 1) * share);
         ++index) {
      parts[part].add(spell(pool[index]), pool.lengths[index], pool.places[index], pool.frequency(index));
    }
  });
  return sorted_unique(parts, scale);
}

WordPool merged(const WordPool& first, const WordPool& second, FrequencyScale scale) {
  WordPool all;
  all.reserve(first.size() + second.size(), first.text.size() + second.text.size());
  std::uint32_t next = 0;
  for (std::uint32_t index = 0; index < first.size(); ++index) {
    while (next < second.size() && second[next] < first[index]) all.add_from(second, next++);
    all.add_from(first, index);
    if (next < second.size() && second[next] == first[index]) all.absorb(second, next++, scale);
  }
  while (next < second.size()) all.add_from(second, next++);
  return all;
}

std::uint32_t words_before(const WordPool& pool, std::string_view word) {
  const auto index_of = [&](const std::uint32_t& place) {
    return static_cast<std::uint32_t>(&place - pool.places.data());
  };
  const auto found =
      std::partition_point(pool.places.begin(), pool.places.end(),
                           [&](const std::uint32_t& place) { return pool[index_of(place)] < word; });
  return static_cast<std::uint32_t>(found - pool.places.begin());
}

std::optional<std::uint32_t> find_word(const WordPool& pool, std::string_view word) {
  const std::uint32_t index = words_before(pool, word);
  return index < pool.size() && pool[index] == word ? std::optional(index) : std::nullopt;
}

std::vector<std::uint32_t> by_commonness(const WordPool& pool) {
  std::vector<std::uint32_t> order(pool.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), commoner_first(pool));
  return order;
}

std::vector<bool> commonest_words(const WordPool& pool, std::size_t count) {
  std::vector<std::uint32_t> order(pool.size());
  std::iota(order.begin(), order.end(), 0);
  const auto cut = order.begin() + static_cast<std::ptrdiff_t>(std::min(count, order.size()));
  std::nth_element(order.begin(), cut, order.end(), commoner_first(pool));
  std::vector<bool> marked(pool.size());
  std::for_each(order.begin(), cut, [&](std::uint32_t index) { marked[index] = true; });
  return marked;
}

}  // namespace wordgraph::detail
