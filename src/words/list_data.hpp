#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <wordgraph/words.hpp>

#include "formats/reading.hpp"
#include "support/access.hpp"
#include "support/message.hpp"
#include "support/phrases.hpp"
#include "text/language.hpp"
#include "text/segmenter.hpp"
#include "text/unicode.hpp"
#include "words/sounds/sounds.hpp"
#include "words/word_pool.hpp"

namespace wordgraph::detail {

struct Removed {
  Message reason;  // Follows the word in a sentence.
  WordPool words;  // Sorted.
};

struct ListData {
  ReadOptions options;
  Language language;
  Segmenter segmenter;
  WordPool words;  // Sorted.
  std::optional<Sounds> sounds;
  WordPool letter_keys;  // If a letter has variants: sorted, and placed by `key_spellings`.
  WordPool key_spellings;
  std::vector<WordPool> names;    // Skipped for their capitals.
  WordPool unnamed_sounds;        // Sorted: the phonemes of the entries that a filter removed.
  std::vector<Removed> unwanted;  // By --exclude and --avoid, listed or not.
  std::vector<Removed> removed;   // By any filter.
  WordPool set_aside;  // Sorted: the words that went only for their shape or, if it was read, their length.
  std::optional<WordPool> decodable;  // Sorted: the spellings that --taught keeps, in lower case.
  Notices notices;
  FrequencyScale scale = FrequencyScale::automatic;  // Stays so while there are no frequencies.
  bool builtin = false;                              // It was read from nothing else.
  bool has_levels = false;                           // Its places are like the built-in list's.
  bool has_builtin_counts = false;  // They stand apart from the words, whose order they must not change.
  bool ranked = true;               // Something tells which words are common.
  bool verbatim = false;            // Queries are not trimmed or folded.
};

inline bool has_frequencies(const ListData& list) {
  return list.has_builtin_counts || !list.words.frequencies.empty();
}

// Of a spelling alone, which is normalised and listed. NaN if it has none.
double own_frequency_of(const ListData& list, std::string_view word);
double builtin_frequency_at(const ListData& list, std::uint32_t index);

inline double frequency_at(const ListData& list, std::uint32_t index) {
  return list.has_builtin_counts ? builtin_frequency_at(list, index) : list.words.frequency(index);
}

// What messages call a letter of this list,
inline std::string_view letter_name(const ListData& list) {
  return list.sounds ? "phoneme" : "letter";
}

// Whether a word's length is known only once its case and accents are settled.
inline bool counts_letters_late(const ListData& list) {
  return list.segmenter.has_digraphs() || list.language.drops_vowel_marks();
}

inline std::size_t longest_length(const ListData& list) {
  return list.words.size() == 0 ? 0 : std::ranges::max(list.words.lengths);
}

inline bool reads_all_lengths(const ReadOptions& options) {
  return options.top || options.ranks_all_lengths.value_or(!options.expand && options.lengths_of.empty());
}

// For a file that goes with this list.
FileRules companion_rules(const ListData& list);

inline bool is_normal_at_a_glance(std::string_view word) {
  return std::all_of(word.begin(), word.end(), [](char c) { return c >= 'a' && c <= 'z'; });
}

// `word` is in UTF-8 or the list's encoding. Broken bytes and control characters become U+FFFD, so that a
// query stays one cell.
std::string normalize_query(const ListData& list, std::string_view word);

// For a normalised query: where it is listed, under any of its names,
std::optional<std::uint32_t> find_listed(const ListData& list, std::string_view word);
// and what the segmenter takes its letters from: itself, or its phonemes. Empty for an unknown name.
std::string_view spelling_of(const ListData& list, std::string_view word);

// Merges the words that have the same letters under the commonest spelling, which queries then find by any.
void merge_variants(ListData& list);

// A list of exactly these words, after NFC, that are as long as `like`.
WordList verbatim_words(const std::vector<std::string>& words, std::string_view like);

}  // namespace wordgraph::detail
