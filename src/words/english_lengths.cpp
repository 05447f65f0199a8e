#include "words/english_lengths.hpp"

#include "formats/lines.hpp"
#include "words/builtin/english.hpp"
#include "words/ranks.hpp"

namespace wordgraph::detail {
namespace {

std::vector<const WordPool*> pools_read(const ListData& list) {
  std::vector<const WordPool*> pools{&list.words, &list.set_aside};
  for (const Removed& removed : list.removed) pools.push_back(&removed.words);
  return pools;
}

// The subtitles of any language hold most short English words, but as rare ones. An order without frequencies
// may be a shuffle, so there it is enough to hold nearly all.
bool holds_everyday_words(const ListData& list, std::size_t length) {
  if (list.decodable || (list.sounds && list.has_builtin_counts)) return true;
  const WordPool& english = whole_builtin_pool();
  std::vector<std::string_view> everyday;
  for (std::uint32_t index = 0; index < english.size(); ++index) {
    if (english.places[index] < everyday_places && (list.sounds || english.lengths[index] == length))
      everyday.push_back(english[index]);
  }
  const auto was_read = [&](std::string_view word) {
    return list.sounds->find(word) != nullptr || std::ranges::any_of(list.removed, [&](const Removed& one) {
             return find_word(one.words, word).has_value();
           });
  };
  if (list.sounds) return most_of(everyday, was_read);
  std::vector<Commonness> held;
  for (const WordPool* pool : pools_read(list)) {
    for (const std::string_view word : everyday) {
      if (const auto index = find_word(*pool, word)) held.push_back(pool->commonness(*index));
    }
  }
  if (2 * held.size() <= everyday.size()) return false;
  if (!list.ranked || (list.words.frequencies.empty() && 100 * held.size() >= 97 * everyday.size()))
    return true;
  const Ranks ranks(list, length);
  const auto is_common = [&](Commonness word) { return ranks.of(word) <= 2 * everyday.size(); };
  return 2 * std::ranges::count_if(held, is_common) > std::ssize(everyday);
}

bool holds_little_else(const ListData& list, std::size_t length) {
  std::size_t all = 0;
  std::size_t english = 0;
  for (const WordPool* pool : pools_read(list)) {
    for (std::uint32_t index = 0; index < pool->size(); ++index) {
      if (!list.sounds && pool->lengths[index] != length) continue;
      ++all;
      english += find_word(whole_builtin_pool(), without_variant((*pool)[index])) ? 1U : 0U;
    }
  }
  return 4 * english >= 3 * all;
}

}  // namespace

bool EnglishLengths::has_everyday_words(std::size_t length) {
  const auto [known, is_new] = has_everyday_words_.try_emplace(list_.sounds ? 0 : length);
  if (is_new) known->second = list_.language.may_be_english() && holds_everyday_words(list_, length);
  return known->second;
}

bool EnglishLengths::has_little_else(std::size_t length) {
  const auto [known, is_new] = has_little_else_.try_emplace(list_.sounds ? 0 : length);
  if (is_new) known->second = list_.language.may_be_english() && holds_little_else(list_, length);
  return known->second;
}

}  // namespace wordgraph::detail
