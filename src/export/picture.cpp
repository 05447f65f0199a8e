// Finds the largest type in which every word has room. Below a size that reads from the back of a room, the
// type stops shrinking and the less prominent words become dots.
#include "export/picture.hpp"

#include <functional>

#include "export/caption.hpp"
#include "export/layout/atlas.hpp"
#include "export/layout/labels.hpp"
#include "export/layout/rings.hpp"
#include "export/layout/subgraph.hpp"

namespace wordgraph::detail {
namespace {

constexpr Point usual_size{1600, 1000};
constexpr Point greatest_usual_size{2400, 1500};
constexpr double usual_font = 26;
constexpr double least_usual_font = 16;
// Of the frame, the most that labels can cover and still be pushed apart.
constexpr double densest = 0.56;

class Composer {
 public:
  Composer(const Selection& selection, const ExportOptions& options)
      : selection_(selection), options_(options) {
    for (const WordId id : selection.words) {
      const std::string phonemes = phonemes_label(selection, id);
      const double width = std::max(text_width(selection.name(id)), text_width(phonemes));
      const double emphasis = !selection.was_asked_for(id)                              ? 1
                              : is_ladders()                                            ? 1.12
                              : selection.words.size() > 300 && !selection.has_centre() ? 2
                                                                                        : 1.5;
      const Point size = Point{width * 1.04 + 0.65, phonemes.empty() ? 1.55 : 2.75} * emphasis;
      emphases_.push_back(emphasis);
      sizes_.push_back(size);
      mean_size_ += size * (1 / static_cast<double>(selection.words.size()));
    }
  }

  Picture compose() {
    if (is_ladders()) {
      lay_out_ladders();
    } else {
      lay_out_map();
    }
    for (std::size_t row = 0; row < sizes_.size(); ++row) {
      if (picture_.fonts[row] == 0) picture_.boxes[row].size = {picture_.dot, picture_.dot};
    }
    return std::move(picture_);
  }

 private:
  [[nodiscard]] bool is_ladders() const { return selection_.kind == Selection::Kind::ladders; }

  [[nodiscard]] Point largest_size() const {
    return Box::around(sizes_).centre + Box::around(sizes_).size * 0.5;
  }

  // `usual` serves unless a size was asked for.
  void set_size(Point usual) {
    const Point size = picture_.size =
        options_.size ? Point{1.0 * options_.size->width, 1.0 * options_.size->height} : usual;
    const double unit = std::sqrt(size.x * size.y) / 60;
    picture_.heading_font = options_.size ? std::min(unit, size.y / 20) : std::max(unit, 18.0);
    least_font_ = options_.size ? std::clamp(unit, 10.0, 24.0) : least_usual_font;
    greatest_font_ = std::max(least_font_, 2.4 * unit);
    frame_ = size - Point{2.0, 6.6} * picture_.heading_font;
  }

  void set_boxes(const std::vector<Point>& places, double font, Point margin) {
    picture_.font = font;
    picture_.boxes.clear();
    for (std::size_t row = 0; row < places.size(); ++row)
      picture_.boxes.push_back({places[row], (sizes_[row] + margin) * font});
  }

  void label(const std::vector<bool>& chosen) {
    for (std::size_t row = 0; row < sizes_.size(); ++row) {
      picture_.fonts.push_back(chosen[row] ? picture_.font * emphases_[row] : 0);
      picture_.boxes[row].size = sizes_[row] * picture_.font;
    }
    const double room = std::sqrt(frame_.x * frame_.y / static_cast<double>(sizes_.size() + 1));
    picture_.dot = std::clamp(room * 0.3, 2.0, picture_.font * 0.55);
  }

  void label_some(const std::vector<Point>& places, Point margin, double font) {
    set_boxes(places, font, margin);
    std::vector<Box> boxes = picture_.boxes;
    for (Box& box : boxes) box.keep_within(frame_ + margin * font);
    std::vector<std::uint32_t> order = rows_by_prominence(selection_);
    std::erase_if(order, [&](std::uint32_t row) { return sizes_[row].x * font > frame_.x; });
    std::stable_partition(order.begin(), order.end(), [&](std::uint32_t row) {
      return selection_.data.degree(selection_.words[row]) > 0 ||
             selection_.was_asked_for(selection_.words[row]);
    });
    if (selection_.kind == Selection::Kind::around) {
      std::stable_partition(order.begin(), order.end(), [&](std::uint32_t row) {
        return selection_.distance(selection_.words[row]) < 2;
      });
    }
    const std::vector<bool> chosen = choose_apart(boxes, order);
    label(chosen);
    for (std::size_t row = 0; row < chosen.size(); ++row) {
      if (chosen[row]) picture_.boxes[row].keep_within(frame_);
    }
  }

  void lay_out_ladders() {
    const bool down = options_.direction == Direction::down;
    const auto turned = [&](Point point) { return down ? point.transposed() : point; };
    const LadderBands bands(selection_);
    // Between the words lie the arrows and their changes.
    const Point cell = turned(largest_size() + (down ? Point{0.9, 2.6} : Point{3.4, 0.8}));
    std::size_t count =
        bands.best_count(turned(down ? Point{1500, 2100} : Point{2300, 1250}), cell * usual_font * 0.9);
    const Point needed =
        turned(bands.extent(count, {cell.x * 1.15, cell.y * 1.3})) * usual_font * 1.1 + Point{60, 150};
    const double shrink = std::clamp(2400 / std::max(needed.x, needed.y), 0.5, 1.0);
    set_size({std::round(std::clamp(needed.x * shrink, 700.0, 8000.0)),
              std::round(std::clamp(needed.y * shrink, 260.0, 8000.0))});
    if (options_.size) count = bands.best_count(turned(frame_), cell * least_font_ * 1.1);
    const Point least = turned(bands.extent(count, cell));
    const double font =
        std::clamp(std::min(frame_.x / least.x, frame_.y / least.y), least_font_, greatest_font_);
    std::vector<Point> places = bands.places(count, turned(frame_), cell);
    for (Point& place : places) place = turned(place);
    label_some(places, {0.3, 0.1}, font);
    picture_.note_font = std::max(font * 0.62, options_.size ? least_font_ : 0);
    std::vector<Point> notes;
    const auto end_at = [&](WordId id) {
      const std::size_t row = selection_.row_of(id);
      const Box& box = picture_.boxes[row];
      return Box{turned(box.centre),
                 picture_.fonts[row] == 0 ? Point{picture_.dot, picture_.dot} : turned(box.size)};
    };
    selection_.for_each_edge([&](WordId from, WordId to) {
      const auto step = static_cast<std::size_t>(*selection_.distance(from));
      for (Point& point :
           picture_.arrows.emplace_back(bands.arrow(count, step, end_at(from), end_at(to), font * 0.36)))
        point = turned(point);
      const std::string change = change_label(selection_, from, to);
      notes.push_back(Point{text_width(change) + 0.25, 1.15} * picture_.note_font);
    });
    // Among many arrows, the underlines say it with less clutter. Sounds have none.
    const std::size_t most_notes = Access::data(selection_.data.list).sounds ? 100 : 30;
    picture_.notes.resize(notes.size());
    if (notes.size() <= most_notes) picture_.notes = place_notes(picture_.arrows, notes, picture_.boxes);
  }

  void lay_out_map() {
    const Subgraph edges(selection_);
    const auto count = static_cast<double>(sizes_.size());
    const double ink = count * (mean_size_.x + 0.3) * (mean_size_.y + 0.3);  // In square ems.
    const double growth = std::clamp(std::sqrt(ink * 6 / (usual_size.x * usual_size.y)) * usual_font, 0.5,
                                     greatest_usual_size.x / usual_size.x);
    const double widest = largest_size().x;
    set_size({std::round(std::clamp(1.3 * widest * least_usual_font, usual_size.x * growth, 8000.0)),
              std::round(usual_size.y * growth)});
    const bool has_rings = selection_.kind == Selection::Kind::around;
    const double density = static_cast<double>(selection_.edge_count) / std::max(count, 1.0);
    picture_.tree_only =
        has_rings ? selection_.edge_count > 400 || (density > 3 && count > 30) : density > 12 && count > 40;
    std::function<std::vector<Point>(double)> places_at;
    if (has_rings) {
      const RadialTree tree(edges.view(), static_cast<std::uint32_t>(selection_.row_of(selection_.named[0])));
      picture_.parents = tree.parents;
      places_at = [this, tree](double font) {
        return tree.places(frame_, (mean_size_ + Point{0.3, 0.3}) * font);
      };
    } else {
      if (picture_.tree_only) picture_.parents = spanning_forest(edges.view());
      places_at = [this, atlas = place_as_atlas(edges.view(), frame_.x / frame_.y, options_.progress)](
                      double font) { return fitted(atlas, mean_size_ * font); };
    }
    // Edges need room too, so words take the whole frame only if they must.
    const double area = frame_.x * frame_.y;
    double font = std::clamp(std::sqrt(area * (has_rings ? 0.3 : 0.13) / std::max(ink, 1.0)), least_font_,
                             greatest_font_);
    for (; ink * font * font <= densest * area * (has_rings ? 1 : 0.7);
         font = std::max(least_font_, font * 0.9)) {
      const bool is_roomy = ink * font * font < 0.15 * area && sizes_.size() <= 100;
      set_boxes(places_at(font), font, is_roomy ? Point{1.0, 0.9} : Point{0.25, 0.2});
      if (widest * font < frame_.x && separate(picture_.boxes, frame_, 600)) {
        picture_.routes_edges = is_roomy && selection_.edge_count <= 300;
        return label(std::vector(sizes_.size(), true));
      }
      if (font == least_font_) break;
    }
    font = std::max(least_font_, options_.size ? 0 : picture_.heading_font * 0.8);
    label_some(places_at(font), has_rings ? Point{0.3, 0.2} : Point{1.0, 0.9}, font);
  }

  // Stretched a little if that fills the frame better.
  [[nodiscard]] std::vector<Point> fitted(std::vector<Point> places, Point box) const {
    const Box extent = Box::around(places);
    const Point room = frame_ - box;
    const Point scale{room.x / std::max(extent.size.x, 1.0), room.y / std::max(extent.size.y, 1.0)};
    for (Point& place : places) {
      const Point offset = place - extent.centre;
      place = frame_ * 0.5 +
              Point{offset.x * std::min(scale.x, 2.2 * scale.y), offset.y * std::min(scale.y, 2.2 * scale.x)};
    }
    return places;
  }

  static std::vector<std::uint32_t> spanning_forest(const CompactGraph& graph) {
    std::vector<std::uint32_t> parents(graph.size(), UINT32_MAX);
    for (std::uint32_t root = 0; root < graph.size(); ++root) {
      if (parents[root] != UINT32_MAX) continue;
      std::vector<std::uint32_t> queue{parents[root] = root};
      for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const std::uint32_t other : graph[queue[head]]) {
          if (parents[other] != UINT32_MAX) continue;
          parents[other] = queue[head];
          queue.push_back(other);
        }
      }
    }
    return parents;
  }

  const Selection& selection_;
  const ExportOptions& options_;
  std::vector<double> emphases_;
  std::vector<Point> sizes_;  // Of the labels, in ems.
  Point mean_size_;
  double least_font_ = 0;
  double greatest_font_ = 0;
  Picture picture_;
  Point& frame_ = picture_.frame;
};

}  // namespace

std::string phonemes_label(const Selection& selection, WordId id) {
  if (!Access::data(selection.data.list).sounds || Sounds::is_pronunciation(selection.name(id))) return {};
  return '/' + std::string(selection.data.words.spelling(id)) + '/';
}

std::string change_label(const Selection& selection, WordId from, WordId to) {
  const Step step = planned_step(selection.data, selection.name(from), selection.name(to)).value();
  std::string label = step.change.empty() ? std::string(to_string(step.move)) : step.change;
  // Unlike brackets, arrows do not turn with the script.
  if (const std::size_t arrow = label.find("→"); arrow != std::string::npos && is_right_to_left(label))
    label.replace(arrow, std::string_view("→").size(), "←");
  return label;
}

Picture compose_picture(const Selection& selection, const ExportOptions& options) {
  return Composer(selection, options).compose();
}

}  // namespace wordgraph::detail
