#include "export/picture/draft.hpp"

#include "export/layout/text_width.hpp"

namespace wordgraph::detail {

Draft::Draft(const Selection& chosen, const ExportOptions& asked) : selection(chosen), options(asked) {
  for (const WordId id : selection.words) {
    const std::string phonemes = phonemes_label(selection, id);
    const double width = std::max(text_width(selection.name(id)), text_width(phonemes));
    const double emphasis = !selection.was_asked_for(id)                              ? 1
                            : selection.kind == Selection::Kind::ladders              ? 1.12
                            : selection.words.size() > 300 && !selection.has_centre() ? 2
                                                                                      : 1.5;
    const Point size = Point{width * 1.04 + 0.65, phonemes.empty() ? 1.55 : 2.75} * emphasis;
    emphases.push_back(emphasis);
    sizes.push_back(size);
    mean_size += size * (1 / static_cast<double>(selection.words.size()));
  }
  picture.boxes.resize(sizes.size());
  picture.drawn_edges = selection.edge_count;
}

void Draft::set_size(Point usual) {
  const Point size = picture.size =
      options.size ? Point{1.0 * options.size->width, 1.0 * options.size->height} : usual;
  const double unit = std::sqrt(size.x * size.y) / 60;
  picture.heading_font = options.size ? std::min(unit, size.y / 20) : std::max(unit, 18.0);
  least_font = options.size ? std::clamp(unit, 10.0, 24.0) : least_usual_font;
  greatest_font = std::max(least_font, 2.4 * unit);
  picture.margin = 0.6 * picture.heading_font;
  // Graphviz adds four pixels on each side.
  const double heading = options.has_heading       ? 5 * picture.heading_font + 16
                         : options.color == "none" ? 0
                                                   : 1.4 * picture.heading_font + 16;
  picture.frame = size - Point{10, 10 + heading} - Point{2, 2} * picture.margin;
}

void Draft::label(const std::vector<bool>& chosen, double font, double dot) {
  picture.font = font;
  picture.dot = dot;
  for (std::size_t row = 0; row < sizes.size(); ++row) {
    picture.fonts.push_back(chosen[row] ? font * emphases[row] : 0);
    picture.boxes[row].size = chosen[row] ? sizes[row] * font : Point{dot, dot};
  }
}

Picture compose_picture(const Selection& selection, const ExportOptions& options) {
  Draft draft(selection, options);
  if (selection.kind == Selection::Kind::ladders) {
    lay_out_ladders(draft);
  } else {
    lay_out_map(draft);
  }
  return std::move(draft.picture);
}

}  // namespace wordgraph::detail
