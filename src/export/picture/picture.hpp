#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "export/layout/bands.hpp"
#include "export/selection.hpp"

namespace wordgraph::detail {

// With more edges for each word, none can be followed.
inline constexpr double foggy_density = 12;

// Where everything goes in a still picture, in pixels and by the rows of the selection.
struct Picture {
  Point size;
  Point frame;        // The words' part of it, below the heading.
  double margin = 0;  // Around the frame, for edges.
  double heading_font = 0;
  double font = 0;
  double note_font = 0;
  double dot = 0;  // The diameter of a word without a label.

  std::vector<Box> boxes;
  std::vector<double> fonts;  // 0 for a word without a label.
  // The edge to its parent stands out, and is the only one drawn if the others would be a fog. Empty if all
  // edges are alike. Among crowded ladders, these edges are one whole ladder.
  std::vector<std::uint32_t> parents;
  bool tree_only = false;
  std::size_t drawn_edges = 0;
  bool has_crossed_words = false;  // There are too many edges to bend.
  // The rest go by the order of the selection's edges.
  std::map<std::size_t, Curve> bends;     // Of those that would run behind a word.
  std::vector<Arrow> arrows;              // For ladders.
  std::vector<std::optional<Box>> notes;  // For the change on each, where it has room.

  [[nodiscard]] bool is_in_tree(std::size_t first, std::size_t second) const {
    return !parents.empty() && (parents[first] == second || parents[second] == first);
  }
};

// Such as "l→r".
std::string change_label(const Selection& selection, WordId from, WordId to);

// The second line of a word's label, if it has one.
std::string phonemes_label(const Selection& selection, WordId id);

}  // namespace wordgraph::detail
