// The thresholds come from timing Graphviz 2.43. Bending edges around words is the costly part: it
// grows with the edges times the square of the words, and takes about 15 seconds at its limit.
#include "export/drawing_plan.hpp"

#include <algorithm>
#include <cmath>

namespace wordgraph::detail {

DrawingPlan plan_drawing(const Selection& selection) {
  using Detail = DrawingPlan::Detail;
  const std::size_t words = selection.words.size();
  const std::size_t edges = selection.edge_count;
  const std::string boxes =
      R"(shape=box, style="rounded,filled", color="#00000055", penwidth=0.8, width=0, height=0, )";
  const std::string small_boxes = boxes + R"(margin="0.07,0.04", fontsize=14)";
  const std::string large = R"(outputorder=edgesfirst, size="32,32")";
  // Fitting components into each other's gaps takes time by the square of their number. Past a
  // minute's worth, a grid of them is less handsome but at least ends.
  const double parts = selection.kind == Selection::Kind::whole ? selection.data.components().size() : 1;
  const double packing_minutes = std::pow(parts / 3200, 2);
  const std::string packing = packing_minutes > 1 ? "pack=3, packmode=array, " : "pack=3, ";
  const double minutes =
      packing_minutes + (static_cast<double>(words) + static_cast<double>(edges) / 6) / 45'000;
  const double root = std::sqrt(static_cast<double>(words));

  if (selection.kind == Selection::Kind::ladders) {
    return {Detail::layers,
            "layout=dot, rankdir=LR, ranksep=0.7, nodesep=0.45",
            boxes + R"(margin="0.14,0.08", fontsize=18)",
            R"(color="#5b6470", fontcolor="#30363d", fontsize=13, arrowsize=0.7)",
            std::max(1.0, root / 6),
            edges > 5000};
  }
  if (selection.kind == Selection::Kind::around && words <= 600) {
    return {Detail::rings,
            "layout=neato, inputscale=72, " + large +
                (words <= 100 && edges <= 400 ? R"(, splines=true, esep="+3")" : ""),
            small_boxes,
            R"(color="#5b6470")",
            std::max(1.0, static_cast<double>(words) / 65),
            minutes > 1};
  }
  if (words <= 350 && words * words * edges <= 40'000'000 && edges <= 1200) {
    return {
        Detail::routed,
        R"(layout=neato, overlap=prism, overlap_scaling=-2.5, sep="+14", esep="+6", splines=true, pack=16, )" +
            large,
        small_boxes,
        R"(color="#5b6470")",
        std::max(1.0, root / 8),
        false};
  }
  if (words <= 3000) {
    return {Detail::labelled,
            R"(layout=sfdp, overlap=prism, sep="+3", )" + packing + large,
            boxes + R"(margin="0.05,0.02", fontsize=12)",
            R"(color="#5b647040")",
            std::max(1.0, root / 13),
            minutes > 1};
  }
  return {Detail::points,
          R"(layout=sfdp, overlap=prism, sep="+1", )" + packing + large,
          R"(shape=point, style=filled, width=0.11, penwidth=0, margin="0.04,0.02", fontsize=20)",
          R"(color="#5b647030", penwidth=0.6)",
          root / 45,
          minutes > 1};
}

}  // namespace wordgraph::detail
