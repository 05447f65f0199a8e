#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <wordgraph/words.hpp>

namespace wordgraph {

namespace detail {
struct GraphData;
}

/// Names a word within one graph: a number below WordGraph::size(). Which word gets which number
/// is not promised.
using WordId = std::uint32_t;

enum class Move {
  substitute,     ///< cold → cord
  insert_delete,  ///< cold → scold, and back
  swap,           ///< cold → clod: two adjacent letters
  anagram,        ///< least → stale
};

/// "substitute", "insert-delete", "swap" or "anagram".
std::string_view to_string(Move move);

struct BuildOptions {
  /// Becomes a vertex even if it is not listed. It then counts in every measure, but is never a
  /// target, nor a rung of another word's ladder.
  std::optional<std::string> begin{};
  std::vector<Move> moves{Move::substitute};
  std::size_t max_edges = 50'000'000;  ///< Checked before any edge is stored.
};

/// A word list, its begin word, and an edge for each move. Immutable, cheap to copy and safe to
/// share between threads. A WordId that is not of this graph throws std::out_of_range. Unless it says
/// otherwise, a question takes constant time.
class WordGraph {
 public:
  /// The number of words, an unlisted begin word included.
  [[nodiscard]] std::size_t size() const;
  /// The number of pairs that are one move apart.
  [[nodiscard]] std::size_t edge_count() const;
  /// The list, without an unlisted begin word.
  [[nodiscard]] WordList list() const;
  /// The begin word, if one was given, listed or not.
  [[nodiscard]] std::optional<WordId> begin_word() const;

  /// Every word, alphabetically. Linear in their number.
  [[nodiscard]] std::vector<WordId> ids() const;
  /// Missing for a word that is no vertex. Costs a binary search.
  [[nodiscard]] std::optional<WordId> find(std::string_view word) const;
  /// Its spelling. The view lives as long as any copy of the graph.
  [[nodiscard]] std::string_view word(WordId id) const;
  /// Its number of letters or phonemes.
  [[nodiscard]] std::size_t length(WordId id) const;
  /// Missing unless the list gave one.
  [[nodiscard]] std::optional<double> frequency(WordId id) const;
  /// Its number of neighbours.
  [[nodiscard]] std::size_t degree(WordId id) const;
  /// Components are numbered from 1: largest first, then by first word. The first call finds them all, in
  /// time linear in words plus edges.
  [[nodiscard]] std::size_t component(WordId id) const;
  /// The number of words in its component, at the same cost.
  [[nodiscard]] std::size_t component_size(WordId id) const;

 private:
  friend struct detail::Access;
  explicit WordGraph(std::shared_ptr<const detail::GraphData> data) : data_(std::move(data)) {}
  std::shared_ptr<const detail::GraphData> data_;
};

/// Builds the Boost graph through wildcard buckets, in time linear in letters plus edges.
WordGraph build_graph(const WordList& words, const BuildOptions& options = {});

/// The listed words one move from `word`, alphabetically. `word` need not be listed. Costs its
/// neighbours; the first unlisted word of a length has that length's words indexed.
std::vector<std::string> neighbors(const WordGraph& graph, std::string_view word);

struct Step {
  Move move = Move::substitute;
  std::string change;      ///< "l→r", "+s", "−s" or "ol→lo"; empty for an anagram.
  std::size_t offset = 0;  ///< Where the new letters start in the second word, in bytes,
  std::size_t size = 0;    ///< and how many bytes they take. Both are 0 among sounds.
};

/// The move of this graph that turns `from` into `to`, if there is one. Neither need be listed. Costs
/// their letters.
std::optional<Step> step_between(const WordGraph& graph, std::string_view from, std::string_view to);

}  // namespace wordgraph
