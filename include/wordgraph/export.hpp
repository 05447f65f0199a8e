#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <wordgraph/analysis.hpp>
#include <wordgraph/graph.hpp>
#include <wordgraph/puzzles.hpp>
#include <wordgraph/work.hpp>

namespace wordgraph {

/// svg, png and pdf run Graphviz's `dot`, found on PATH. tsv and csv hold edges only. html is the
/// explorer, a page that needs nothing else.
enum class GraphFormat { dot, graphml, json, tsv, csv, svg, png, pdf, html };

enum class Direction { right, down };

/// In pixels.
struct PictureSize {
  int width = 1920;
  int height = 1080;
};

/// Set at most one of `component`, `around` and `to`; with none, the whole graph is written. Words
/// carry their distance from the graph's begin word or, if it has none, from `around`.
struct ExportOptions {
  GraphFormat format = GraphFormat::dot;
  std::optional<std::string> component{};  ///< This word's component.
  std::optional<std::string> around{};     ///< The words within `depth` steps of this one.
  int depth = 2;
  std::vector<std::string> to{};  ///< Every shortest ladder from the graph's begin word to these.
  /// What colours show: "distance", a numeric measure such as "degree", "none", or "auto" for distance or
  /// eccentricity.
  std::string color = "auto";
  std::string font = "Helvetica";
  bool force = false;  ///< Write a picture or the explorer even past its limit, and draw every edge.
  Progress progress{};
  std::vector<std::string> columns{};  ///< More measures for words to carry, named as the program's columns.
  MeasureOptions measures{};           ///< For those. Its `progress` is not used.
  std::string title{};
  std::optional<PictureSize> size{};       ///< To be filled. By default, what the words need.
  Direction direction = Direction::right;  ///< Of ladders.
  bool allow_offensive = false;            ///< In the explorer's games.
  bool plain = false;  ///< DOT to lay out and style yourself: nodes named by their words, with their measures
                       ///< and no more.
  bool has_heading = true;                  ///< Without it, a picture has no title and no caption.
  std::optional<std::size_t> max_labels{};  ///< A picture's other words are dots.
};

/// Streams the chosen words, with their degree, component and eccentricity in the whole graph, and
/// returns notices. Throws Error before writing anything if a word is missing, a target is out of reach
/// or Graphviz fails. Costs those measures and, for DOT, pictures and the explorer, a layout.
std::vector<std::string> write_graph(std::ostream& out, const WordGraph& graph,
                                     const ExportOptions& options = {});

struct SheetLabels {
  std::string name;
  std::string steps;  ///< Follows their number.
  std::string answers;
};

/// With `instructions` and `labels`, a sheet holds no English.
struct SheetOptions {
  std::string title{};
  /// Words, each with what is printed beside its boxes.
  std::vector<std::pair<std::string, std::string>> clues{};
  std::optional<std::string> instructions{};
  std::optional<SheetLabels> labels{};
  /// For chains that a teacher reads out: only the first word is given, the box that changes is marked, and
  /// the boxes are large.
  bool is_dictation = false;
};

/// A web page to print: a grid of empty boxes for each ladder, which it does not check, and the answers on a
/// page of their own. A puzzle's `count` may be empty. Linear in its size.
void write_sheet(std::ostream& out, const WordGraph& graph, const std::vector<Puzzle>& puzzles,
                 const SheetOptions& options = {});

}  // namespace wordgraph
