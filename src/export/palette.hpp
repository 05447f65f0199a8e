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

  [[nodiscard]] const Swatch& swatch(std::size_t row) const;
  // Empty when words are not coloured.
  [[nodiscard]] std::string caption() const { return shown_ == nullptr ? "" : shown_->caption; }
  [[nodiscard]] std::vector<Swatch> legend() const;

 private:
  // The number that a word is coloured by.
  [[nodiscard]] std::optional<int> value(std::size_t row) const;

  Coloring coloring_;
  const Attribute* shown_;
  int floor_ = 0;  // Eccentricities below it are grey.
  int lowest_ = 0;
  std::vector<Swatch> swatches_;  // From lowest_ up.
  Swatch other_;
  bool other_used_ = false;
};

}  // namespace wordgraph::detail
