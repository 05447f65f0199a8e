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
  const double scale = std::max(1.0, std::sqrt(static_cast<double>(words)) / 7);

  if (selection.kind == Selection::Kind::ladders) {
    return {Detail::layers,
            "layout=dot, rankdir=LR, ranksep=0.35, nodesep=0.3",
            boxes + R"(margin="0.14,0.08", fontsize=18)",
            R"(color="#5b6470", fontcolor="#30363d", fontsize=13, arrowsize=0.7)",
            scale,
            edges > 1500};
  }
  if (words <= 200 && edges <= 800) {
    return {
        Detail::routed,
        R"(layout=neato, overlap=prism, sep="+12", esep="+5", splines=true, outputorder=edgesfirst, pack=16)",
        boxes + R"(margin="0.07,0.04", fontsize=14)",
        R"(color="#5b6470")",
        scale,
        false};
  }
  if (words <= 3000) {
    return {Detail::labelled,
            R"(layout=sfdp, overlap=prism, sep="+3", outputorder=edgesfirst, size="40,40")",
            boxes + R"(margin="0.05,0.02", fontsize=12)",
            R"(color="#5b647055")",
            scale,
            edges > 300'000};
  }
  return {Detail::points,
          R"(layout=sfdp, overlap=true, outputorder=edgesfirst, size="24,24")",
          R"(shape=point, style=filled, width=0.08, penwidth=0, margin="0.04,0.02", fontsize=14)",
          R"(color="#5b647030", penwidth=0.6)",
          2.5,
          words + edges / 10 > 40'000};
}

}  // namespace wordgraph::detail
