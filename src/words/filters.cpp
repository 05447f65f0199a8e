#include "words/filters.hpp"

#include <algorithm>
#include <utility>

#include "support/message.hpp"
#include "words/allowed_letters.hpp"
#include "words/alphabetical.hpp"

namespace wordgraph::detail {
namespace {

template <class Keep>
void filter(ListData& list, Message reason, Keep keep) {
  WordPool kept;
  WordPool dropped;
  for (std::uint32_t index = 0; index < list.words.size(); ++index) {
    (keep(index) ? kept : dropped).add_from(list.words, index);
  }
  list.words = std::move(kept);
  if (!reason.empty()) return list.removed.push_back({std::move(reason), std::move(dropped)});
  for (std::uint32_t index = 0; index < dropped.size() && list.options.ranks_all_lengths; ++index)
    list.other_lengths.push_back(dropped.commonness(index));
}

void take_order(ListData& list, const KeptWords& only) {
  // Sounds took their places before homophones were merged.
  for (std::uint32_t index = 0; index < list.words.size() && !list.sounds; ++index)
    list.words.places[index] = only.place_of(list.words[index], list.words.places[index]);
  list.has_levels = list.has_levels || only.data().has_levels;
}

void filter_by_commonness(ListData& list) {
  const ReadOptions& options = list.options;
  if (options.top) {
    require_ranks(list, option("top"));
    const std::vector<bool> top = commonest_words(list.words, *options.top);
    filter(
        list,
        "is not among the commonest " + counted(*options.top, "word") + " that " + option("top") + " keeps",
        [&](std::uint32_t index) { return top[index]; });
  }
  if (options.min_frequency) {
    filter(list, "is rarer than " + option("min-frequency") + " allows",
           [&](std::uint32_t index) { return list.words.frequency(index) >= *options.min_frequency; });
  }
}

}  // namespace

LengthSet wanted_lengths(const ListData& list) {
  const ReadOptions& options = list.options;
  LengthSet lengths;
  for (std::size_t length = options.min_length; length <= std::min(options.max_length, max_letters);
       ++length) {
    lengths.set(length);
  }
  // How long a name sounds is known only once the list is read.
  if (options.lengths_of.empty() || options.sounds) return lengths;
  LengthSet asked;
  for (const std::string& word : options.lengths_of) {
    const std::size_t length = list.segmenter.count(normalize_query(list, word));
    if (length <= max_letters) asked.set(length);
  }
  return lengths & asked;
}

void require_ranks(const ListData& list, const Message& asker) {
  if (list.ranked || list.words.size() == 0) return;
  throw Failure(asker +
                " needs to know which words are common, but the list has no frequencies, and the order of a "
                "dictionary tells nothing; " +
                option("frequencies") + " takes them from another file");
}

void apply_filters(ListData& list, const std::optional<KeptWords>& only, bool is_dictionary) {
  if (list.options.min_frequency && list.words.frequencies.empty() && list.words.size() > 0) {
    throw Failure(option("min-frequency") + " needs a list with a frequency column, or " +
                  option("frequencies"));
  }
  const bool borrows_order = only && only->data().ranked && list.words.frequencies.empty();
  if (borrows_order) take_order(list, *only);
  list.ranked = borrows_order || list.has_levels || !list.words.frequencies.empty() ||
                (!is_dictionary && !came_in_alphabetical_order(list.words, list.language));
  filter_by_commonness(list);
  if (reads_all_lengths(list.options) || list.sounds) {
    const LengthSet lengths = wanted_lengths(list);
    filter(list, {}, [&](std::uint32_t index) { return lengths[list.words.lengths[index]]; });
  }
  if (!list.options.alphabet.empty()) {
    AllowedLetters alphabet(list);
    filter(list, "has a " + std::string(letter_name(list)) + " that " + option("alphabet") + " leaves out",
           [&](std::uint32_t index) { return alphabet.spells(list.words[index]); });
  }
  if (list.sounds) return;  // Its unwanted spellings went before homophones were merged.
  if (only) filter(list, only->reason, [&](std::uint32_t index) { return only->has(list.words[index]); });
  for (const Removed& unwanted : list.unwanted) {
    std::vector<bool> listed(list.words.size());
    for (std::uint32_t index = 0; index < unwanted.words.size(); ++index) {
      if (const auto found = find_word(list.words, normalize_query(list, unwanted.words[index])))
        listed[*found] = true;
    }
    filter(list, unwanted.reason, [&](std::uint32_t index) { return !listed[index]; });
  }
}

}  // namespace wordgraph::detail
