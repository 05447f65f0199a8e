#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "export/selection.hpp"

namespace wordgraph::detail {

struct Swatch {
  std::string fill;  // "#rrggbb", behind a label.
  bool dark = false;
  std::string name;
  std::string on_light{};  // For a dot on either ground; empty for the page's own grey.
  std::string on_dark{};

  // The fill, so light that thin edges show on it.
  [[nodiscard]] std::string pale() const;
};

// The attribute that the options colour by; null for none. Throws Error if it cannot serve.
const Attribute* coloring_attribute(const Selection& selection, const ExportOptions& options);

// Colours that readers with any common colour blindness tell apart: viridis for amounts, and the sets of
// Okabe and Ito and of Tol for groups.
class Palette {
 public:
  Palette(const Selection& selection, const Attribute* shown);

  [[nodiscard]] const Swatch& swatch(std::size_t row) const;
  // Empty when words are not coloured.
  [[nodiscard]] std::string caption() const { return shown_ == nullptr ? "" : shown_->caption; }
  // They live as long as the palette.
  [[nodiscard]] std::vector<const Swatch*> legend() const;

 private:
  using Counts = std::map<double, std::size_t>;

  [[nodiscard]] std::optional<double> value(std::size_t row) const;
  void color_groups(const Selection& selection, const Counts& counts);
  void color_amounts(const Counts& counts, double tint);

  const Attribute* shown_;
  bool shows_groups_ = false;
  std::vector<bool> is_grey_;          // By row, whatever its value; empty if none is.
  std::map<double, Swatch> swatches_;  // By their group, or by their greatest value.
  Swatch other_;
  bool other_used_ = false;
};

}  // namespace wordgraph::detail
