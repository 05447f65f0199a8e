#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include <wordgraph/export.hpp>

#include "graph/graph_data.hpp"

namespace wordgraph::detail {

// The words and edges to write, and what is known of them.
struct Selection {
  enum class Kind { whole, component, around, ladders };

  Selection(const WordGraph& whole, const ExportOptions& options);
  void measure(const Progress& progress);

  const WordGraph& graph;
  const GraphData& data;
  Kind kind = Kind::whole;
  std::optional<WordId> focus;   // The word that was named: a component's, the centre, or the target.
  std::optional<WordId> origin;  // Where distances start.
  std::vector<WordId> words;     // Alphabetically.
  std::size_t edge_count = 0;
  std::string ladder_count;
  std::vector<int> eccentricities;  // By WordId, once measured.

  [[nodiscard]] std::optional<int> distance(WordId id) const {
    return distances_.empty() || distances_[id] < 0 ? std::nullopt : std::optional(distances_[id]);
  }

  // A ladder's edges point towards the target; others start at the alphabetically first word.
  template <class Visit>
  void for_each_edge(Visit visit) const {
    for (const auto& [from, to] : ladder_edges_) visit(from, to);
    if (kind == Kind::ladders) return;
    std::vector<WordId> neighbors;
    for (const WordId id : words) {
      data.neighbors(id, neighbors);
      for (const WordId other : neighbors) {
        if (id < other && (chosen_.empty() || chosen_[other])) visit(id, other);
      }
    }
  }

  // Calls visit(name, number) for each attribute that a word carries.
  template <class Visit>
  void for_each_attribute(WordId id, Visit visit) const {
    visit("degree", data.degree(id));
    visit("component", std::size_t{1} + data.components().index_of[id]);
    visit("eccentricity", static_cast<std::size_t>(eccentricities[id]));
    if (const auto steps = distance(id)) visit("distance", static_cast<std::size_t>(*steps));
  }

 private:
  [[nodiscard]] WordId named_word(const std::string& word) const;
  void choose_ladders(WordId target);

  std::vector<int> distances_;
  std::vector<bool> chosen_;  // Empty when no edge leaves the chosen words.
  std::vector<std::pair<WordId, WordId>> ladder_edges_;
};

}  // namespace wordgraph::detail
