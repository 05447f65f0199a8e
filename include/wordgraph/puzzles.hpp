#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <wordgraph/ladders.hpp>

namespace wordgraph {

struct PuzzleOptions {
  int steps = 5;
  std::size_t count = 1;
  std::uint64_t seed = 1;
  bool unique = false;  ///< Only pairs with exactly one shortest ladder in the whole list.
  /// The words that an answer may use, as a list, a number of the commonest, or that many of that list.
  /// With neither: the built-in list's commoner levels, or all of any other list.
  std::optional<WordList> common{};
  std::optional<std::size_t> common_top{};
  Progress progress{};
  std::optional<int> max_steps{};       ///< Shares the puzzles evenly over `steps` to this.
  std::optional<std::string> target{};  ///< All end there.
  /// Both ends are among these, unless fixed. They need not be common.
  std::optional<std::vector<std::string>> ends{};
  std::vector<std::string> hidden{};                           ///< Legal, so they set par, but never shown.
  std::vector<std::pair<std::string, std::string>> earlier{};  ///< Not to be set again, in either direction.
  bool common_builtin = false;  ///< In place of `common`: the built-in list's common words.
  bool cycle = false;  ///< The steps rise through their range and start again, in place of shortest first.
  /// Otherwise an offensive word is shown only as an end that was asked for, and a grim one only so, or as a
  /// rung for want of another.
  bool allow_offensive = false;
  /// The day of the first puzzle. Earlier puzzles that are dated before it count as published.
  std::optional<std::chrono::sys_days> start{};
};

struct Puzzle {
  Ladder ladder;      ///< Common words only, yet no ladder in the whole list is shorter.
  std::string count;  ///< Shortest ladders in the whole list, in decimal digits.
  /// The steps beyond those needed if every string were a word; missing with swaps or anagrams.
  std::optional<int> detours{};
  std::optional<std::chrono::sys_days> date{};
};

/// Up to `count` puzzles, shortest first and no pair twice; fewer only if no more exist. No word ends two
/// while unused ones remain. A seed gives the same ones on every platform.
/// If the graph has a begin word, all start there. Costs the eccentricities, and some searches for each
/// puzzle. No two answers share a run of four words, as far as a bounded search can avoid that.
std::vector<Puzzle> make_puzzles(const WordGraph& graph, const PuzzleOptions& options = {});

/// A row of an earlier table.
struct EarlierPuzzle {
  std::string begin;
  std::string target;
  std::optional<int> steps{};  ///< If missing, those of the ladder, or else today's.
  Ladder ladder{};
  std::optional<std::chrono::sys_days> date{};  ///< If missing, the day after the row above, or else `start`.
};

struct RenewedPuzzle {
  /// A published row is not judged, and keeps the ladder that it came with, without a count.
  enum class Change { none, answer, replaced, dropped, added, published };
  Puzzle puzzle;  ///< Without a ladder if it was dropped, for want of another of its steps.
  Change change = Change::none;
  std::string reason;  ///< Names the word to blame, if there is one.
};

/// A result for each of the first `count` of `earlier`, and then new puzzles up to that count. A row that
/// holds under today's graph and options stays, with another answer if only that fails. Any other is replaced
/// by a puzzle of the same steps. An end that all rows share is fixed. Costs a search for each row, and as
/// `make_puzzles` for the rest.
std::vector<RenewedPuzzle> renew_puzzles(const WordGraph& graph, const std::vector<EarlierPuzzle>& earlier,
                                         const PuzzleOptions& options);

struct ChainOptions {
  int steps = 9;
  std::size_t count = 1;
  std::uint64_t seed = 1;
  WordChoice words{};
  Progress progress{};
  std::vector<std::string>
      focus{};  ///< Three words of each chain, or all if it has fewer, hold one of these letters.
  bool may_be_shorter = false;  ///< If no chain has so many steps, they have the most that one is found with.
};

struct Chains {
  std::vector<Ladder> ladders;
  bool gave_up = false;  ///< There are fewer than were asked for, but more may exist.
};

/// Different walks of just so many steps, which need not be shortest. No word comes twice in one, no position
/// changes three times running, and later ones prefer unused words. If the graph has a begin word, all start
/// there. No other word is offensive or grim, and in English they are those that a young child knows, if that
/// can be. The search for each ends after two million steps at most. One call makes up to 100,000.
Chains make_chains(const WordGraph& graph, const ChainOptions& options = {});

/// By WordId, the name under which a lesson shows each word, as for a child's minimal pairs. It is empty for
/// a hidden word and, if `choice` names common words, for any other, or one that is offensive, grim or, of
/// the built-in ones, unfamiliar.
std::vector<std::string> lesson_names(const WordGraph& graph, const WordChoice& choice);

}  // namespace wordgraph
