#pragma once

#include <cstddef>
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
/// compared after NFC, and never folded or skipped.
int solution(std::string_view begin, std::string_view target, const std::vector<std::string>& words);

/// How a coding site counts.
enum class Rules {
  classic,       ///< Steps, and 0 for no ladder.
  leetcode_127,  ///< Words, and 0 for no ladder.
  leetcode_433,  ///< Steps, and −1 for no ladder.
};

/// As `solution`, by these rules.
int solve(const Problem& problem, Rules rules = Rules::classic);

/// The result of one breadth-first search.
class Distances {
 public:
  [[nodiscard]] Status status_of(std::string_view target) const;
  [[nodiscard]] std::optional<int> steps_to(std::string_view target) const;
  /// The alphabetically first shortest ladder; empty when there is none.
  [[nodiscard]] Ladder ladder_to(std::string_view target) const;
  /// Every listed word in reach, by steps and then alphabetically.
  [[nodiscard]] std::vector<std::string> reachable() const;

 private:
  friend struct detail::Access;
  explicit Distances(std::shared_ptr<const detail::DistanceData> data) : data_(std::move(data)) {}
  std::shared_ptr<const detail::DistanceData> data_;
};

/// Linear in the size of the begin word's component. The result holds 8 bytes for each word of the graph.
Distances distances_from(const WordGraph& graph, std::string_view begin);

/// All shortest ladders between two words, held as their layered graph.
class ShortestLadders {
 public:
  [[nodiscard]] Status status() const;
  [[nodiscard]] std::optional<int> steps() const;
  /// How many there are, in decimal digits: exact at any size, and found without listing them.
  [[nodiscard]] std::string count() const;
  /// The alphabetically first; empty when there is none.
  [[nodiscard]] Ladder first() const;
  /// The one whose rarest inner word is commonest, ties alphabetically; empty when there is none.
  [[nodiscard]] Ladder commonest() const;
  /// Lists them alphabetically for as long as `visit` returns true. Each costs only its length.
  void for_each(const std::function<bool(const Ladder&)>& visit) const;
  /// A sentence on why there is no ladder; empty when there is one.
  [[nodiscard]] std::string why_none() const;

 private:
  friend struct detail::Access;
  explicit ShortestLadders(std::shared_ptr<const detail::LadderData> data) : data_(std::move(data)) {}
  std::shared_ptr<const detail::LadderData> data_;
};

ShortestLadders shortest_ladders(const WordGraph& graph, std::string_view begin, std::string_view target);

struct PairDistance {
  Status status = Status::unreachable;
  std::optional<int> steps;
};

/// An answer for each pair, in order. Chooses between a bidirectional search for each pair and a
/// bit-parallel search for 512 targets at once.
std::vector<PairDistance> pair_distances(const WordGraph& graph, std::span<const WordPair> pairs,
                                         const Progress& progress = {});

struct Verdict {
  bool valid = false;
  int steps = 0;                ///< Of the ladder as given.
  std::optional<int> shortest;  ///< Between its two ends; missing when they have no ladder.
  std::string problem;          ///< Names the first faulty step; empty when valid.
};

/// Whether each step is one move to a listed word. Throws Error for an empty ladder.
Verdict check_ladder(const WordGraph& graph, const Ladder& ladder);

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
