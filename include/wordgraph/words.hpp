#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <wordgraph/notation.hpp>

namespace wordgraph {

namespace detail {
struct ListData;
struct Access;
}  // namespace detail

/// What happens to capitals.
enum class Case {
  automatic,  ///< For each file: `lower` if it plainly holds names beside words, otherwise `fold`.
  fold,       ///< Lower-case the list and the queries.
  lower,      ///< Skip entries with capitals, and lower-case the queries.
  keep,       ///< Change nothing.
};

/// What counts as one letter.
enum class Letters {
  grapheme,  ///< What a reader sees as one.
  jamo,      ///< The same, but each part of a Hangul syllable is a letter.
};

/// What becomes of words that sound alike.
enum class Homophones {
  merge,     ///< One word for each pronunciation, named by its commonest spelling.
  separate,  ///< One for each spelling too. They share their neighbours, but are not joined.
};

/// How frequencies add up.
enum class FrequencyScale {
  automatic,    ///< Logarithmic under a heading such as "zipf", "Lg10WF" or "log_freq".
  linear,       ///< As counts do.
  logarithmic,  ///< As base-10 logarithms of counts do.
};

struct ReadOptions {
  Case letter_case = Case::automatic;
  Letters letters = Letters::grapheme;
  bool any_chars = false;  ///< Keep entries with punctuation or spaces.
  std::string encoding{};  ///< An ICU name such as "cp949"; UTF-8 when empty. A byte-order mark overrules it.
  std::string column{};    ///< A table's word column: a heading, a number from 1, or "all".
  std::size_t min_length = 1;
  std::size_t max_length = 1000;
  std::vector<std::filesystem::path> exclude{};  ///< Lists of words to leave out.
  std::vector<std::string> avoid{};              ///< Words to leave out.
  std::optional<std::size_t> top{};  ///< Only so many of the commonest, of a list that `is_ranked`.
  std::optional<double> min_frequency{};
  /// If not empty, only words as long as one of these are kept. A ladder needs no others, unless a
  /// move changes length.
  std::vector<std::string> lengths_of{};
  bool expand = false;                 ///< Give every form of a hunspell dictionary, not only its stems,
  std::size_t max_words = 20'000'000;  ///< unless there are more than this of the lengths that are kept.
  /// A tag such as "tr", for its rules of case, final letters and accents. A hunspell dictionary
  /// supplies its own.
  std::string language{};
  bool ignore_accents = false;  ///< Except on letters that the language sorts by themselves.
  /// An ICU regular expression in place of a layout. Each match in a line is an entry: its first group
  /// if it has one, and the second is the frequency. Groups may be named word, sounds and frequency.
  std::string pattern{};
  std::string frequency_column{};       ///< A heading, a number from 1, or "none".
  std::filesystem::path frequencies{};  ///< Another file to take them from, by word.
  /// Each is one letter, the longest first from the left. Without any, a pronouncing dictionary's diphthongs
  /// and affricates are joined, unless the only one is "none".
  std::vector<std::string> digraphs{};
  /// The list is a pronouncing dictionary, and its letters are phonemes. A word is then a name such as
  /// "read" or "read(2)", or a pronunciation between slashes.
  bool sounds = false;
  std::string sound_column{};  ///< A heading or a number from 1.
  bool stress = false;         ///< Phonemes keep their stress.
  bool first_variant = true;   ///< Only each spelling's first pronunciation.
  Homophones homophones = Homophones::merge;
  /// Whether the lengths that are not kept are read too, as ranks and norms need. Unless it is set, they are,
  /// except with `expand` or `lengths_of`.
  std::optional<bool> ranks_all_lengths{};
  Notation notation = Notation::automatic;
  FrequencyScale frequency_scale = FrequencyScale::automatic;
  /// A list of the words to keep. It also tells which are common, if there are no frequencies.
  std::filesystem::path only{};
  std::vector<std::string> alphabet{};  ///< If not empty, only words of these letters or phonemes are kept.
  /// One ASCII character, or "tab", that parts a table's cells. Tabs, semicolons, commas and spaces need
  /// none.
  std::string separator{};
  bool ignore_tones = false;
  std::vector<std::string> shapes{};  ///< If not empty, only words of these shapes are kept, such as "CVC".
  /// If not empty, only the English words that a pupil can decode with these graphemes, such as "s", "ck",
  /// "satpin" or "ow=OW". Those of several letters count as one.
  std::vector<std::string> taught{};
};

/// Distinct UTF-8 words in alphabetical (code point) order. Immutable, and cheap to copy. Unless it says
/// otherwise, a question about a word costs a binary search.
class WordList {
 public:
  /// The number of words that the filters kept.
  [[nodiscard]] std::size_t size() const;
  /// The word at this place. The view lives as long as any copy of the list. Throws std::out_of_range past
  /// the end.
  [[nodiscard]] std::string_view operator[](std::size_t index) const;
  /// Whether `word` is listed, under any of its names.
  [[nodiscard]] bool contains(std::string_view word) const;

  /// `word` as this list would spell it: trimmed, NFC, and folded unless case is kept. Every
  /// function that takes a word does this first.
  [[nodiscard]] std::string normalize(std::string_view word) const;
  /// The number of letters in `word`, listed or not.
  [[nodiscard]] std::size_t length_of(std::string_view word) const;
  /// Its phonemes, joined by spaces; empty unless the list is of sounds and knows it.
  [[nodiscard]] std::string sounds_of(std::string_view word) const;
  /// The list's other names with those phonemes, alphabetically.
  [[nodiscard]] std::vector<std::string> homophones_of(std::string_view word) const;
  /// A sentence on why `word` is not listed: the filter that removed it, or near spellings. Empty
  /// for a listed word. Costs a pass over the list.
  [[nodiscard]] std::string why_missing(std::string_view word) const;
  /// Whether a filter or a reading rule keeps `word` out. Costs a pass over the skipped names.
  [[nodiscard]] bool was_removed(std::string_view word) const;
  /// False if the list has no frequencies and is a hunspell dictionary or in alphabetical order, so that
  /// nothing tells which words are common.
  [[nodiscard]] bool is_ranked() const;
  /// The CRC-32 of the words in order, each on a line and with any phonemes after a tab, as eight hex digits.
  /// Costs a pass over the list.
  [[nodiscard]] std::string checksum() const;
  /// What was guessed or skipped while reading. Show these to the user.
  [[nodiscard]] std::vector<std::string> notices() const;

 private:
  friend struct detail::Access;
  explicit WordList(std::shared_ptr<const detail::ListData> data) : data_(std::move(data)) {}
  std::shared_ptr<const detail::ListData> data_;
};

// Making a list costs a pass over its text and a sort of its words. Every route checks the options alike, and
// throws Error for those that contradict each other, such as `stress` without `sounds`.

/// Reads a list in any supported layout; "-" is standard input, and "@builtin" the built-in
/// list. Throws Error if the file holds no usable word.
/// The filters may still leave the list empty.
WordList read_words(const std::filesystem::path& file, const ReadOptions& options = {});

/// The union of several files, each read as by read_words.
WordList read_word_files(const std::vector<std::filesystem::path>& files, const ReadOptions& options = {});

/// Reads a second list, of common or extra words, by the rules and filters of `list` other than
/// `top`, `min_frequency`, `only`, `pattern` and the choice of frequencies.
WordList read_words_like(const WordList& list, const std::filesystem::path& file);

/// A list from strings, the commonest first, under the same character and case rules as a file. With
/// `sounds`, each is a word and its pronunciation, as in "cat K AE1 T". `frequencies` has none, or one for
/// each entry with NaN for a missing one. Throws Error for another number of them.
WordList make_words(const std::vector<std::string>& entries, const ReadOptions& options = {},
                    const std::vector<double>& frequencies = {});

/// The built-in American English list.
WordList builtin_words(const ReadOptions& options = {});

}  // namespace wordgraph
