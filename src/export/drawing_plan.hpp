#pragma once

#include <string>

#include "export/selection.hpp"

namespace wordgraph::detail {

// The engine and level of detail that suit a selection's size.
struct DrawingPlan {
  enum class Detail {
    layers,    // Ladders, left to right.
    rings,     // A ring for each step from the centre.
    routed,    // Every word, with edges that bend around the others.
    labelled,  // Every word, over faint straight edges.
    points,    // Dots, with only the extremes named.
  };

  Detail detail = Detail::routed;
  std::string graph_attributes;
  std::string node_attributes;
  std::string edge_attributes;
  double text_scale = 1;  // For the title and legend, which must grow with the canvas.
  bool too_slow = false;  // Graphviz would need more than about a minute.
};

DrawingPlan plan_drawing(const Selection& selection);

}  // namespace wordgraph::detail
