#pragma once

#include <map>

#include "export/selection.hpp"

namespace wordgraph::detail {

struct RingPlace {
  double x = 0;  // In points.
  double y = 0;
  int ring = 0;
  WordId parent = 0;
};

// The words around a centre on a ring for each step, each inside its parent's sector, and so far
// apart that no two boxes touch.
std::map<WordId, RingPlace> place_on_rings(const Selection& selection);

}  // namespace wordgraph::detail
