// Rings around a word, or else an atlas of components.
#include "export/caption.hpp"
#include "export/layout/atlas.hpp"
#include "export/layout/labels.hpp"
#include "export/layout/rings.hpp"
#include "export/layout/router.hpp"
#include "export/layout/subgraph.hpp"
#include "export/picture/draft.hpp"

namespace wordgraph::detail {
namespace {

constexpr Point usual_size{1600, 1000};
constexpr Point greatest_usual_size{2400, 1500};
// Of the frame, the most that labels can cover and still be pushed apart.
constexpr double densest = 0.56;
// Beyond these, single edges cannot be followed anyway.
constexpr std::size_t most_routed_labels = 300;
constexpr std::size_t most_routed_edges = 2000;

std::vector<std::uint32_t> spanning_forest(const CompactGraph& graph) {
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

class MapComposer {
 public:
  explicit MapComposer(Draft& draft)
      : draft_(draft),
        selection_(draft.selection),
        picture_(draft.picture),
        frame_(picture_.frame),
        edges_(selection_) {}

  void compose() {
    const auto count = static_cast<double>(selection_.words.size());
    const double growth = std::clamp(std::sqrt(ink(count) * 6 / (usual_size.x * usual_size.y)) * usual_font,
                                     0.5, greatest_usual_size.x / usual_size.x);
    draft_.set_size({std::round(std::clamp(1.3 * draft_.largest_size().x * least_usual_font,
                                           usual_size.x * growth, 8000.0)),
                     std::round(usual_size.y * growth)});
    const double density = static_cast<double>(selection_.edge_count) / std::max(count, 1.0);
    // Only a caption can tell that edges are missing.
    const bool may_omit = !draft_.options.force && draft_.options.has_heading;
    if (selection_.kind == Selection::Kind::around) {
      picture_.tree_only = may_omit && draft_.options.depth > 1 &&
                           (selection_.edge_count > 400 || (density > 3 && count > 30));
      picture_.parents =
          tree_.emplace(edges_.view(), static_cast<std::uint32_t>(selection_.row_of(selection_.named[0])))
              .parents;
    } else {
      picture_.tree_only = may_omit && density > foggy_density && count > 40;
      if (picture_.tree_only) picture_.parents = spanning_forest(edges_.view());
      atlas_ = place_as_atlas(edges_.view(), frame_.x / frame_.y, draft_.options.progress);
    }
    if (picture_.tree_only) {
      picture_.drawn_edges = 0;
      for (std::size_t row = 0; row < picture_.parents.size(); ++row)
        picture_.drawn_edges += picture_.parents[row] != row ? 1U : 0U;
    }
    if (draft_.most_labels() < selection_.words.size() || !label_all()) label_some();
    bend_edges();
  }

 private:
  // Of so many labels, in square ems.
  [[nodiscard]] double ink(double count) const {
    return count * (draft_.mean_size.x + 0.3) * (draft_.mean_size.y + 0.3);
  }
  [[nodiscard]] double dot_for(double font) const {
    const double room = std::sqrt(frame_.x * frame_.y / static_cast<double>(selection_.words.size() + 1));
    return std::clamp(room * 0.3, 2.0, font * 0.55);
  }

  void place(double font, Point margin, int spared_rings = 0) {
    const Point box = (draft_.mean_size + Point{0.3, 0.3}) * font;
    std::vector<Point> places = tree_ ? tree_->places(frame_, box, spared_rings) : atlas_;
    if (!tree_ || tree_->is_fan()) places = fitted(places, draft_.mean_size * font);
    for (std::size_t row = 0; row < places.size(); ++row)
      picture_.boxes[row] = {places[row], (draft_.sizes[row] + margin) * font};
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

  bool label_all() {
    const std::size_t count = selection_.words.size();
    const double share = std::max(ink(static_cast<double>(count)), 1.0) / (frame_.x * frame_.y);
    // Edges need room too, so words take the whole frame only if they must.
    const double wanted = tree_ && !tree_->is_fan() ? 0.3 : 0.13;
    double font = std::clamp(std::sqrt(wanted / share), draft_.least_font, draft_.greatest_font);
    for (; share * font * font <= densest * (tree_ ? 1 : 0.7);
         font = std::max(draft_.least_font, font * 0.9)) {
      for (const Point margin :
           {Point{2.2, 1.9}, Point{1.5, 1.3}, Point{1.0, 0.9}, Point{0.6, 0.5}, Point{0.3, 0.3}}) {
        const Point box = (draft_.mean_size + margin) * font;
        const double covered = static_cast<double>(count) * box.x * box.y / (frame_.x * frame_.y);
        if (margin.y > 0.3 && covered > (tree_ ? 0.4 : 0.72)) continue;
        place(font, margin);
        if (draft_.largest_size().x * font >= frame_.x || !separate(picture_.boxes, frame_, 600)) continue;
        if (!tree_ && count <= most_routed_labels) untangle(picture_.boxes, edges_.view(), frame_);
        draft_.label(std::vector(count, true), font, dot_for(font));
        return true;
      }
      if (font == draft_.least_font) break;
    }
    return false;
  }

  void label_some() {
    const double font = std::max(draft_.least_font, draft_.options.size ? 0 : picture_.heading_font * 0.8);
    const Point margin = tree_ ? Point{0.4, 0.3} : Point{1.0, 0.9};
    const int spared = tree_ ? rings_with_room(font) : 0;
    place(font, margin, spared);
    std::vector<std::uint32_t> order = rows_by_prominence(selection_);
    std::erase_if(order, [&](std::uint32_t row) { return draft_.sizes[row].x * font > frame_.x; });
    std::stable_partition(order.begin(), order.end(), [&](std::uint32_t row) {
      return selection_.data.degree(selection_.words[row]) > 0 ||
             selection_.was_asked_for(selection_.words[row]);
    });
    if (!tree_) {
      // A label in a crowd would cover its words, or be lost among their edges.
      constexpr std::size_t most_covered = 4;
      const std::vector<std::size_t> covered = centres_within(picture_.boxes);
      std::erase_if(order, [&](std::uint32_t row) {
        return covered[row] > most_covered + 1 && !selection_.was_asked_for(selection_.words[row]);
      });
    }
    if (tree_) keep_nearest(order, spared);
    std::vector<Box> boxes = picture_.boxes;
    for (Box& box : boxes) box.keep_within(frame_ + margin * font);
    const std::vector<bool> chosen = choose_apart(boxes, order, draft_.most_labels());
    draft_.label(chosen, font, dot_for(font));
    std::vector<Box> labels;
    for (std::size_t row = 0; row < chosen.size(); ++row) {
      if (!chosen[row]) continue;
      picture_.boxes[row].keep_within(frame_);
      labels.push_back(picture_.boxes[row].grown(tree_ ? 0 : 0.3 * font));
    }
    // The edges of a dot under a label would seem to be that word's.
    for (std::size_t row = 0; row < chosen.size(); ++row) {
      if (!chosen[row]) uncover(picture_.boxes[row], labels, frame_);
    }
  }

  // The outermost ring up to which every word can have a label.
  [[nodiscard]] int rings_with_room(double font) const {
    std::vector<int> rings = tree_->rings;
    std::sort(rings.begin(), rings.end());
    const auto most = static_cast<std::size_t>(0.36 * frame_.x * frame_.y / (ink(1) * font * font));
    return std::max(0, rings[std::min(most, rings.size() - 1)] - 1);
  }

  // Makes room for the labels of those rings, and leaves the next as the only other that gets any.
  void keep_nearest(std::vector<std::uint32_t>& order, int spared) {
    const std::vector<int>& rings = tree_->rings;
    std::erase_if(order, [&](std::uint32_t row) { return rings[row] > spared + 1; });
    std::stable_sort(order.begin(), order.end(),
                     [&](std::uint32_t a, std::uint32_t b) { return rings[a] < rings[b]; });
    std::vector<Box> inner;
    for (const std::uint32_t row : order) {
      if (rings[row] <= spared) inner.push_back(picture_.boxes[row]);
    }
    separate(inner, frame_, 600);
    for (std::size_t at = 0; at < inner.size(); ++at) picture_.boxes[order[at]] = inner[at];
  }

  void bend_edges() {
    std::vector<Box> labels;
    for (std::size_t row = 0; row < picture_.boxes.size(); ++row) {
      if (picture_.fonts[row] > 0) labels.push_back(picture_.boxes[row]);
    }
    if (labels.empty()) return;
    if (labels.size() > most_routed_labels || picture_.drawn_edges > most_routed_edges) {
      picture_.has_crossed_words = true;
      return;
    }
    EdgeRouter router(std::move(labels), 0.4 * picture_.font,
                      Box{frame_ * 0.5, frame_}.grown(picture_.margin));
    std::size_t index = 0;
    selection_.for_each_edge([&](WordId from, WordId to) {
      const std::size_t first = selection_.row_of(from);
      const std::size_t second = selection_.row_of(to);
      if (!picture_.tree_only || picture_.is_in_tree(first, second)) {
        if (auto curve = router.route(picture_.boxes[first].centre, picture_.boxes[second].centre))
          picture_.bends.emplace(index, std::move(*curve));
      }
      ++index;
    });
  }

  Draft& draft_;
  const Selection& selection_;
  Picture& picture_;
  const Point& frame_;
  Subgraph edges_;
  std::optional<RadialTree> tree_;
  std::vector<Point> atlas_;
};

}  // namespace

void lay_out_map(Draft& draft) {
  MapComposer(draft).compose();
}

}  // namespace wordgraph::detail
