#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <wordgraph/graph.hpp>
#include <wordgraph/work.hpp>

namespace wordgraph {

// Why a lexicon hangs together. In a list of sounds, letters are phonemes. Except in `for_each_edge`, a begin
// word that is not listed takes no part.

/// An edge, and what it changes. The views last as long as the call that is shown it.
struct EdgeChange {
  WordId word = 0;
  WordId other = 0;
  Move move = Move::substitute;
  std::optional<std::size_t> position;  ///< Of the first difference, from 1; missing for an anagram.
  std::string_view letter;              ///< What each has there: none, one, or the two of a swap.
  std::string_view other_letter;
};

struct EdgeOptions {
  /// If any, only the substitutions between such letters, with the first in `word`.
  std::vector<std::pair<std::string, std::string>> contrasts{};
  std::optional<std::size_t> position{};  ///< Only the edges there, from 1,
  bool at_last = false;                   ///< or at the longer word's last letter.
  Progress progress{};
};

/// Each edge once, alphabetically, and `word` before `other` unless a contrast turns them. Linear in their
/// letters.
void for_each_edge(const WordGraph& graph, const EdgeOptions& options,
                   const std::function<void(const EdgeChange&)>& visit);

struct Contrast {
  std::string letter;  ///< Alphabetically before `other_letter`.
  std::string other_letter;
  std::size_t pairs = 0;
  /// In bits, if the two letters were one and the words that then coincide were merged.
  double entropy_loss = 0;
};

/// The letters that make a minimal pair, whatever the moves: most pairs first, then alphabetically. Words are
/// equally likely or, if `weighted`, as their frequencies. Each row costs the words whose beginnings
/// its merger makes alike.
std::vector<Contrast> contrasts(const WordGraph& graph, bool weighted = false, const Progress& progress = {});

struct Join {
  std::string word;
  std::size_t degree = 0;
  std::size_t components = 0;
  std::size_t attached = 0;  ///< The words of those components, the largest aside.
};

/// The unlisted words of `extra` that would each, by itself, join components: greatest `attached` first, then
/// alphabetically. Costs a look-up of each one's neighbours.
std::vector<Join> joins(const WordGraph& graph, const WordList& extra, const Progress& progress = {});

/// The orders that hold unless another is given.
constexpr std::size_t baseline_order = 5;
constexpr std::size_t pseudoword_order = 3;

/// For random words. The same options give the same ones on any number of threads.
struct ChanceOptions {
  /// Each letter follows the `order` − 1 before it as it does in the list; with 0, all are equally likely.
  std::optional<std::size_t> order{};
  std::uint64_t seed = 1;
  Progress progress{};
};

struct BaselineOptions {
  ChanceOptions chance{};
  std::size_t runs = 30;
  std::size_t sample = 0;  ///< As in MeasureOptions.
  /// Added to the count of each letter after each context. With 0, a sequence that the list lacks never
  /// occurs.
  double smoothing = 0.01;
};

/// What is undefined is missing. A run in which the figure is undefined does not count.
struct BaselineFigure {
  std::string figure;
  std::optional<double> observed;
  std::optional<double> mean;
  std::optional<double> sd;
  std::optional<double> z;
};

/// Eight figures of the network, beside those of random lists with as many words of each length, and last
/// `real_words`: the share of a random list that is real. Each run costs about as much as `network`. Throws
/// Error if the model gives too few words, or would take more than 2 GB.
std::vector<BaselineFigure> baseline(const WordGraph& graph, const BaselineOptions& options = {});

struct PseudowordOptions {
  ChanceOptions chance{};
  std::size_t count = 1;                ///< For each stimulus.
  bool match_n = false;                 ///< To within 1.
  bool match_old20 = true;              ///< To within 0.15.
  std::vector<std::string> excluded{};  ///< Real words that the list lacks.
  bool allow_offensive = false;
  bool match_degree = true;  ///< To within 1.
  bool match_shape = true;
};

struct Pseudoword {
  std::string stimulus;
  /// Empty if no match was found, and then the rest is missing. Sounds stand between slashes.
  std::string word;
  std::optional<std::size_t> length;
  std::optional<std::size_t> n;
  std::optional<double> old20;
  std::optional<std::size_t> degree{};
  std::string shape{};  ///< As in MoreNorms.
};

/// `count` for each stimulus, in order, and of its length. None comes twice, was read with the list or is
/// offensive, and for an English list none is in a large dictionary. They are measured as by `norms`. The
/// search is bounded: it measures at most some thousands of strings for each.
std::vector<Pseudoword> pseudowords(const WordGraph& graph, std::span<const std::string> stimuli,
                                    const PseudowordOptions& options = {});

/// The columns of `norms` that are not shown by default. Its numbers are missing where those of `Norms` are.
struct MoreNorms {
  std::optional<std::size_t> additions;  ///< The listed words that each of these moves gives, allowed or not.
  std::optional<std::size_t> deletions;
  std::optional<std::size_t> swaps;
  std::optional<double> log_neighbor_frequency;
  std::optional<double> segment_probability;
  std::optional<double> biphone_probability;
  /// C or V for each phoneme, or each Latin, Greek or Cyrillic letter. Empty for other words.
  std::string shape{};
  std::optional<std::size_t> syllables{};  ///< The vowels of a pronunciation.
};

/// For each of `words`, in order. The first call builds the graphs of the moves that this one lacks.
std::vector<MoreNorms> more_norms(const WordGraph& graph, std::span<const std::string> words);

}  // namespace wordgraph
