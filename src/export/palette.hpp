#pragma once

#include <optional>
#include <string>
#include <vector>

#include "export/selection.hpp"

namespace wordgraph::detail {

struct Swatch {
  std::string fill;  // "#rrggbb"
  bool dark = false;
  std::string name;
};

// Colours that readers with any common colour blindness tell apart: viridis for numbers, and Okabe
// and Ito's set for components.
class Palette {
 public:
  Palette(const Selection& selection, Coloring coloring);

  // The number that a word is coloured by.
  [[nodiscard]] std::optional<int> value(WordId id) const;
  [[nodiscard]] const Swatch& swatch(WordId id) const;
  // Empty when words are not coloured.
  [[nodiscard]] std::string caption() const;
  [[nodiscard]] std::vector<Swatch> legend() const;

 private:
  const Selection& selection_;
  Coloring coloring_;
  int floor_ = 0;  // Eccentricities below it are grey.
  int lowest_ = 0;
  std::vector<Swatch> swatches_;  // From lowest_ up.
  Swatch other_;
  bool other_used_ = false;
};

}  // namespace wordgraph::detail
