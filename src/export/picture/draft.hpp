#pragma once

// A picture takes the largest type in which every word has room. Below a size that reads from the back of a
// room, the type stops shrinking and the less prominent words become dots.

#include <vector>

#include "export/picture/picture.hpp"

namespace wordgraph::detail {

constexpr double usual_font = 26;
constexpr double least_usual_font = 16;

// A picture in the making.
struct Draft {
  Draft(const Selection& chosen, const ExportOptions& asked);

  // `usual` serves unless a size was asked for.
  void set_size(Point usual);
  // Gives the boxes their sizes, as labels or as dots.
  void label(const std::vector<bool>& chosen, double font, double dot);
  [[nodiscard]] Point largest_size() const {
    return Box::around(sizes).centre + Box::around(sizes).size * 0.5;
  }

  [[nodiscard]] std::size_t most_labels() const { return options.max_labels.value_or(sizes.size()); }

  const Selection& selection;
  const ExportOptions& options;
  std::vector<double> emphases;
  std::vector<Point> sizes;  // Of the labels, in ems.
  Point mean_size;
  double least_font = 0;
  double greatest_font = 0;
  Picture picture;
};

void lay_out_ladders(Draft& draft);
void lay_out_map(Draft& draft);

Picture compose_picture(const Selection& selection, const ExportOptions& options);

}  // namespace wordgraph::detail
