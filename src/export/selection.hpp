#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <wordgraph/export.hpp>

#include "analysis/measures.hpp"
#include "graph/graph_data.hpp"

namespace wordgraph::detail {

// What each chosen word carries, by its row in Selection::words.
struct Attribute {
  std::string_view name;
  CellType type;
  std::string caption;
  MeasureValues values;
};

// The words and edges to write, and what is known of them.
struct Selection {
  enum class Kind { whole, component, around, ladders };

  Selection(const WordGraph& whole, const ExportOptions& options);
  Selection(const Selection&) = delete;
  Selection& operator=(const Selection&) = delete;

  // Adds an attribute, unless the words carry it already.
  void measure(std::string_view column, const ExportOptions& options);
  // Those that every export has, and those that were asked for.
  void measure_all(const ExportOptions& options);

  const WordGraph& graph;
  const GraphData& data;
  Kind kind = Kind::whole;
  std::vector<WordId> named;     // A component's word, the centre, or the targets.
  std::optional<WordId> origin;  // Where distances start.
  std::vector<WordId> words;     // Alphabetically.
  std::size_t edge_count = 0;
  std::string ladder_count;  // To the first target.
  std::vector<Attribute> attributes;

  // As it was asked for, since a sound has several names.
  [[nodiscard]] std::string_view name(WordId id) const {
    const auto found = asked_names_.find(id);
    return found == asked_names_.end() ? data.words[id] : found->second;
  }
  // Null if the words do not carry it.
  [[nodiscard]] const Attribute* attribute(std::string_view name) const;
  // words.size() for a word that is not chosen.
  [[nodiscard]] std::size_t row_of(WordId id) const;
  // Of a chosen word.
  [[nodiscard]] std::optional<int> distance(WordId id) const { return distance_at(row_of(id)); }

  [[nodiscard]] bool has_centre() const { return kind == Kind::around || kind == Kind::ladders; }
  [[nodiscard]] bool was_asked_for(WordId id) const {
    return id == origin || std::find(named.begin(), named.end(), id) != named.end();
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
        if (id < other && (kind != Kind::around || row_of(other) < words.size())) visit(id, other);
      }
    }
  }

 private:
  [[nodiscard]] std::optional<int> distance_at(std::size_t row) const {
    return distances_.empty() || distances_[row] < 0 ? std::nullopt : std::optional(distances_[row]);
  }
  void keep_name(std::string_view typed);
  void choose_ladders(const std::vector<std::string>& targets);

  std::map<WordId, std::string> asked_names_;
  std::optional<Subjects> subjects_;
  std::vector<int> distances_;
  std::vector<std::pair<WordId, WordId>> ladder_edges_;
};

}  // namespace wordgraph::detail
