#include "words/filters.hpp"

#include <algorithm>
#include <utility>

#include "support/message.hpp"
#include "words/allowed_letters.hpp"
#include "words/alphabetical.hpp"
#include "words/builtin/english.hpp"
#include "words/phonics.hpp"
#include "words/read_options.hpp"

namespace wordgraph::detail {
namespace {

// Returns the others.
template <class Keep>
WordPool keep_only(WordPool& words, Keep keep) {
  WordPool kept;
  WordPool dropped;
  for (std::uint32_t index = 0; index < words.size(); ++index)
    (keep(index) ? kept : dropped).add_from(words, index);
  words = std::move(kept);
  return dropped;
}

template <class Keep>
void filter(ListData& list, Message reason, Keep keep) {
  list.removed.push_back({std::move(reason), keep_only(list.words, keep)});
}

void filter_by_phonics(ListData& list) {
  filter(list, undecodable_reason(),
         [&](std::uint32_t index) { return is_decodable(list, list.words[index]); });
  const Phonics phonics(list.options.taught);
  const WordPool& removed = list.removed.back().words;
  std::vector<std::string_view> unknown;
  for (std::uint32_t index = 0; index < removed.size() && !list.builtin; ++index) {
    const std::string word = folded(removed[index]);
    if (!phonics.graphemes_of(word).empty() && !find_word(whole_builtin_pool(), word))
      unknown.push_back(removed[index]);
  }
  if (unknown.empty()) return;
  list.notices.push_back(option("taught") + " left out " + counted(unknown.size(), "word") +
                         " whose sounds it does not know, such as " + in_quotes(unknown[unknown.size() / 2]) +
                         "; " + option("alphabet") + " goes by letters alone");
}

void filter_by_spelling(ListData& list, const std::optional<KeptWords>& only) {
  if (only) filter(list, only->reason, [&](std::uint32_t index) { return only->has(list.words[index]); });
  if (list.decodable) filter_by_phonics(list);
  for (const Removed& unwanted : list.unwanted) {
    std::vector<bool> listed(list.words.size());
    for (std::uint32_t index = 0; index < unwanted.words.size(); ++index) {
      if (const auto found = find_word(list.words, normalize_query(list, unwanted.words[index])))
        listed[*found] = true;
    }
    filter(list, unwanted.reason, [&](std::uint32_t index) { return !listed[index]; });
  }
}

bool has_all_lengths(const ListData& list) {
  return (list.sounds && !list.sounds->is_partial()) || reads_all_lengths(list.options) ||
         wanted_lengths(list).count() == max_letters;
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
           [&](std::uint32_t index) { return frequency_at(list, index) >= *options.min_frequency; });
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
  if (options.lengths_of.empty() || (options.sounds && !list.sounds)) return lengths;
  LengthSet asked;
  for (const std::string& word : options.lengths_of) {
    const std::size_t length = list.segmenter.count(spelling_of(list, normalize_query(list, word)));
    if (list.sounds && length == 0) return lengths;
    if (length <= max_letters) asked.set(length);
  }
  return lengths & asked;
}

WantedForms::WantedForms(const ListData& list) : list_(list), lengths_(wanted_lengths(list)), shapes_(list) {
  for (const std::string& shape : list.options.shapes) wanted_.insert(in_ascii_capitals(shape));
}

bool WantedForms::have(std::string_view word, std::size_t length) {
  return lengths_[length] &&
         (wanted_.empty() || wanted_.contains(shapes_.shape_of(spelling_of(list_, word))));
}

WordList with_lengths(const ListData& list, const LengthSet& lengths) {
  auto part = std::make_shared<ListData>(list);
  part->words = {};
  for (std::uint32_t index = 0; index < list.words.size(); ++index) {
    if (lengths[list.words.lengths[index]]) part->words.add_from(list.words, index);
  }
  return Access::wrap<WordList>(part);
}

WordList with_all_lengths(const ListData& list) {
  auto whole = std::make_shared<ListData>(list);
  whole->words = merged(list.words, std::exchange(whole->set_aside, {}), list.scale);
  keep_all_lengths(whole->options);
  whole->options.shapes.clear();
  return Access::wrap<WordList>(whole);
}

void require_all_lengths(const ListData& list, const Message& need) {
  if (has_all_lengths(list)) return;
  throw Failure(need + " of all lengths, and only some were read; leave out " + option("length") +
                " (or in C++, set ranks_all_lengths)");
}

void require_ranks(const ListData& list, const Message& asker) {
  if (list.ranked || list.words.size() == 0) return;
  throw Failure(asker +
                " needs to know which words are common, but the list has no frequencies, and the order of a "
                "dictionary tells nothing; " +
                option("frequencies") + " takes them from another file");
}

void apply_filters(ListData& list, const std::optional<KeptWords>& only, bool is_dictionary) {
  if (list.options.min_frequency && !has_frequencies(list) && list.words.size() > 0) {
    throw Failure(option("min-frequency") + " needs a list with a frequency column, or " +
                  option("frequencies"));
  }
  const bool borrows_order = only && only->data().ranked && list.words.frequencies.empty();
  if (borrows_order) take_order(list, *only);
  list.ranked = borrows_order || list.has_levels || !list.words.frequencies.empty() ||
                (!is_dictionary && !came_in_alphabetical_order(list.words, list.language));
  filter_by_commonness(list);
  if (!list.options.alphabet.empty()) {
    AllowedLetters alphabet(list);
    announce_unknown_phonemes(list, list.options.alphabet, option("alphabet"), list.notices);
    filter(list, "has a " + std::string(letter_name(list)) + " that " + option("alphabet") + " leaves out",
           [&](std::uint32_t index) { return alphabet.spells(list.words[index]); });
  }
  // Unwanted spellings of sounds went before homophones were merged.
  if (!list.sounds) filter_by_spelling(list, only);
  WantedForms forms(list);
  if (forms.are_all() || (!has_all_lengths(list) && !list.sounds && list.options.shapes.empty())) return;
  list.set_aside = keep_only(list.words, [&](std::uint32_t index) {
    return forms.have(list.words[index], list.words.lengths[index]);
  });
}

}  // namespace wordgraph::detail
