#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <wordgraph/graph.hpp>
#include <wordgraph/queries.hpp>
#include <wordgraph/work.hpp>

namespace wordgraph {

namespace detail {
struct DistanceData;
struct LadderData;
}  // namespace detail

// A begin word need not be listed; every later word must be. Distance counts steps, not words.
// A query costs the words that it touches, whatever begin word the graph was built with. The first
// unlisted word of a length has that length's words indexed.

/// The words of a ladder, both ends included.
using Ladder = std::vector<std::string>;

/// The first that applies.
enum class Status { different_length, not_in_list, unreachable, ok };

/// "different-length", "not-in-list", "unreachable" or "ok".
std::string_view to_string(Status status);

/// The classic problem: the steps from `begin` to `target`, or 0 when there is no ladder. Words are
/// compared after NFC, and never folded or skipped. Builds the graph of the words of that length.
int solution(std::string_view begin, std::string_view target, const std::vector<std::string>& words);

/// How a coding site counts.
enum class Rules {
  classic,       ///< Steps, and 0 for no ladder.
  leetcode_127,  ///< Words, and 0 for no ladder.
  leetcode_433,  ///< Steps, and −1 for no ladder.
};

/// As `solution`, by these rules and at that cost.
int solve(const Problem& problem, Rules rules = Rules::classic);

/// The result of one breadth-first search. A question about a target costs a binary search.
class Distances {
 public:
  /// `ok`, or why the target has no ladder.
  [[nodiscard]] Status status_of(std::string_view target) const;
  /// The steps of a shortest ladder; missing when there is none.
  [[nodiscard]] std::optional<int> steps_to(std::string_view target) const;
  /// The alphabetically first shortest ladder; empty when there is none.
  [[nodiscard]] Ladder ladder_to(std::string_view target) const;
  /// Every listed word in reach, by steps and then alphabetically. Costs a sort of them.
  [[nodiscard]] std::vector<std::string> reachable() const;

 private:
  friend struct detail::Access;
  explicit Distances(std::shared_ptr<const detail::DistanceData> data) : data_(std::move(data)) {}
  std::shared_ptr<const detail::DistanceData> data_;
};

/// The steps from `begin` to every word. Linear in the size of its component. The result holds 8 bytes for
/// each word of the graph.
Distances distances_from(const WordGraph& graph, std::string_view begin);

struct NearOptions {
  std::optional<std::vector<std::string>> targets{};  ///< With none, every listed word.
  std::optional<int> max_steps{};
  std::optional<std::size_t> nearest{};  ///< Only so many.
  bool ladders = false;
};

struct NearTarget {
  std::string target;
  int steps = 0;
  Ladder ladder;  ///< The alphabetically first shortest one, if asked for.
};

/// The targets within those limits, from a search that goes no further. They keep their order, or come
/// by steps first if `nearest` is set or no targets are given.
std::vector<NearTarget> near_targets(const WordGraph& graph, std::string_view begin,
                                     const NearOptions& options);

/// The best ladders between two words, held as their layered graph: the shortest, or those of
/// `cheapest_ladders`. Unless it says otherwise, a question costs at most a pass over those layers.
class ShortestLadders {
 public:
  /// `ok`, or why there is no ladder.
  [[nodiscard]] Status status() const;
  /// Of each; missing when there is none.
  [[nodiscard]] std::optional<int> steps() const;
  /// How many there are, in decimal digits: exact at any size, and found without listing them.
  [[nodiscard]] std::string count() const;
  /// The alphabetically first; empty when there is none.
  [[nodiscard]] Ladder first() const;
  /// The one whose rarest inner word is commonest, ties alphabetically; empty when there is none.
  [[nodiscard]] Ladder commonest() const;
  /// Those without an offensive word between the ends, or all if each has one.
  [[nodiscard]] ShortestLadders inoffensive() const;
  /// Lists them alphabetically for as long as `visit` returns true. Each costs only its length.
  void for_each(const std::function<bool(const Ladder&)>& visit) const;
  /// A sentence on why there is no ladder; empty when there is one. Costs a search from each end.
  [[nodiscard]] std::string why_none() const;
  /// Of each; missing unless they come from `cheapest_ladders`.
  [[nodiscard]] std::optional<std::uint64_t> cost() const;

 private:
  friend struct detail::Access;
  explicit ShortestLadders(std::shared_ptr<const detail::LadderData> data) : data_(std::move(data)) {}
  std::shared_ptr<const detail::LadderData> data_;
};

/// All shortest ladders, from a breadth-first search at each end, which stop where they meet.
ShortestLadders shortest_ladders(const WordGraph& graph, std::string_view begin, std::string_view target);

enum class Cost {
  alphabet,  ///< A step costs the difference of its two letters' code points. For substitution alone.
  rarity,    ///< Entering a word costs 1 + the words of the unfiltered list that are commoner.
};

/// The cheapest ladders and, among those, the shortest, by Boost's Dijkstra search, which takes 16 bytes for
/// each word of the graph. For `rarity`, a list that keeps only some lengths must have been read with
/// `ranks_all_lengths`.
ShortestLadders cheapest_ladders(const WordGraph& graph, std::string_view begin, std::string_view target,
                                 Cost cost);

/// Lists the ladders that repeat no word and are at most `slack` steps longer than the shortest, by steps
/// and then alphabetically, for as long as `visit` returns true. None is worked out before its turn.
void for_each_ladder(const WordGraph& graph, std::string_view begin, std::string_view target, int slack,
                     const std::function<bool(const Ladder&)>& visit);

struct PairDistance {
  Status status = Status::unreachable;
  std::optional<int> steps;
};

/// An answer for each pair, in order. Chooses between a bidirectional search for each pair and a
/// bit-parallel search for 512 targets at once.
std::vector<PairDistance> pair_distances(const WordGraph& graph, std::span<const WordPair> pairs,
                                         const Progress& progress = {});

/// As `pair_distances`, and with each pair's alphabetically first shortest ladder, or an empty one.
/// Chooses among those searches, and one from each begin word.
void for_each_pair_ladder(const WordGraph& graph, std::span<const WordPair> pairs,
                          const std::function<void(const PairDistance&, const Ladder&)>& visit,
                          const Progress& progress = {});

/// The steps from one begin word to each target.
using MatrixRow = std::span<const std::optional<int>>;

/// Streams a row for each begin word, in order, from bit-parallel searches. Memory does not grow with
/// the number of rows.
void for_each_matrix_row(const WordGraph& graph, const std::vector<std::string>& begins,
                         const std::vector<std::string>& targets, const std::function<void(MatrixRow)>& visit,
                         const Progress& progress = {});

struct Verdict {
  bool valid = false;
  int steps = 0;                ///< Of the ladder as given.
  std::optional<int> shortest;  ///< Between its two ends; missing when they have no ladder.
  std::string problem;          ///< Names the first faulty step; empty when valid.
};

/// Whether each step is one move to a listed word. Throws Error for an empty ladder. Costs a search
/// between its ends.
Verdict check_ladder(const WordGraph& graph, const Ladder& ladder);

/// `steps_left`, `wasted`, `position` and `next` are missing or empty without a legal way on.
struct Hint {
  bool valid = false;
  std::string problem;  ///< Names the first faulty step; empty when valid.
  int steps = 0;        ///< Taken so far.
  std::optional<int> steps_left;
  std::optional<int> wasted;            ///< `steps` + `steps_left` − the fewest possible.
  std::optional<std::size_t> position;  ///< The first letter that `next` changes, from 1.
  std::string next;                     ///< On the shortest way on that a puzzle would show.
  std::string why_none{};               ///< Why a valid ladder has no way on; otherwise empty.
  std::string caution{};  ///< Why `next` is empty, if every way on has a hidden or offensive word.
};

/// The words to show, as in PuzzleOptions.
struct WordChoice {
  std::optional<WordList> common{};
  std::optional<std::size_t> common_top{};
  bool common_builtin = false;
  std::vector<std::string> hidden{};
  bool allow_offensive = false;
};

/// Helps a player who has come as far as `ladder`, by a way through common words if there is one. Throws
/// Error for an empty ladder. Costs two searches and, if `choice` holds anything, a pass over the list.
Hint hint(const WordGraph& graph, const Ladder& ladder, std::string_view target,
          const WordChoice& choice = {});

struct Connection {
  Status status = Status::unreachable;
  std::optional<int> steps;
  std::vector<std::string> added;  ///< In ladder order.
  Ladder ladder;
  std::string why_none;  ///< Empty when there is a ladder.
};

/// The fewest words to take from `extra` so that a ladder exists, and the shortest such ladder,
/// ties alphabetically. The target may be one of them. Builds the graph of both lists.
Connection connect(const WordGraph& graph, std::string_view begin, std::string_view target,
                   const WordList& extra);

}  // namespace wordgraph
