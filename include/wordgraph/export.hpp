#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include <wordgraph/graph.hpp>
#include <wordgraph/work.hpp>

namespace wordgraph {

/// svg, png and pdf run Graphviz's `dot`, found on PATH. tsv and csv hold edges only.
enum class GraphFormat { dot, graphml, json, tsv, csv, svg, png, pdf };

enum class Coloring { automatic, distance, eccentricity, component, degree, none };

/// Set at most one of `component`, `around` and `to`; with none, the whole graph is written. Words
/// carry their distance from the graph's begin word or, if it has none, from `around`.
struct ExportOptions {
  GraphFormat format = GraphFormat::dot;
  std::optional<std::string> component{};  ///< This word's component.
  std::optional<std::string> around{};     ///< The words within `depth` steps of this one.
  int depth = 2;
  std::optional<std::string> to{};  ///< Every shortest ladder from the graph's begin word to this one.
  Coloring color = Coloring::automatic;
  std::string font = "Helvetica";
  bool force = false;  ///< Draw a picture even if it would take more than about a minute.
  Progress progress{};
};

/// Streams the chosen words, with their degree, component and eccentricity in the whole graph, and
/// returns notices. Throws Error before writing anything if a word is missing, `to` is out of reach
/// or Graphviz fails.
std::vector<std::string> write_graph(std::ostream& out, const WordGraph& graph,
                                     const ExportOptions& options = {});

}  // namespace wordgraph
