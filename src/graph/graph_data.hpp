#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <wordgraph/graph.hpp>

#include "graph/components.hpp"
#include "graph/moves/move_rule.hpp"
#include "support/access.hpp"
#include "words/list_data.hpp"

namespace wordgraph::detail {

// The Boost graph, defined in adjacency.hpp so that few files have to parse Boost.Graph.
struct Adjacency;

// Words are numbered alphabetically and each word's neighbours are stored in that order. Ties
// everywhere break alphabetically because of it.
struct GraphData {
  GraphData(WordList listed, BuildOptions chosen);

  WordList list;
  BuildOptions options;
  MoveSet moves;
  std::optional<WordId> begin;
  std::optional<WordId> guest;  // The begin word, if it is not listed.
  std::shared_ptr<const Adjacency> adjacency;

  [[nodiscard]] const WordPool& words() const { return guest ? with_guest_ : Access::data(list).words; }
  [[nodiscard]] const Segmenter& segmenter() const { return Access::data(list).segmenter; }
  [[nodiscard]] std::size_t degree(WordId id) const;
  void neighbors(WordId id, std::vector<WordId>& out) const;
  // Found on first use.
  [[nodiscard]] const Components& components() const;

  // The length that a word's component shares, unless a move changes length.
  [[nodiscard]] std::optional<std::size_t> group_of(WordId id) const {
    return moves.changes_length() ? std::nullopt : std::optional<std::size_t>(words().lengths[id]);
  }

 private:
  WordPool with_guest_;
  mutable std::mutex components_mutex_;
  mutable std::atomic<bool> components_found_ = false;
  mutable Components components_;
};

// Throws Error, saying why, for a word that the graph lacks.
WordId required_word(const WordGraph& graph, std::string_view word);

// A graph that holds `begin` and no other unlisted word: `graph` itself if it is one.
WordGraph starting_at(const WordGraph& graph, std::string_view begin);
WordGraph without_guest(const WordGraph& graph);

}  // namespace wordgraph::detail
