// Each column of words is spaced by itself. Where one has no room for all its labels, those of one whole
// ladder come first.
#include "export/caption.hpp"
#include "export/layout/text_width.hpp"
#include "export/picture/draft.hpp"
#include "search/start.hpp"

namespace wordgraph::detail {
namespace {

// The bands run to the right, so for ladders that run down, all that goes in or comes out is turned.
class LadderComposer {
 public:
  explicit LadderComposer(Draft& draft)
      : draft_(draft),
        selection_(draft.selection),
        picture_(draft.picture),
        bands_(selection_),
        down_(draft.options.direction == Direction::down) {}

  void compose() {
    const double font = choose_size();
    const std::vector<Box> rooms = bands_.rooms(band_count_, turned(picture_.frame), least_width() * font);
    const std::vector<std::uint32_t> order = rows_by_prominence(selection_);
    const std::vector<std::uint32_t> parents = best_parents(order);
    std::vector<bool> chosen(order.size());
    for (const std::uint32_t row : first_ladders(parents)) chosen[row] = true;
    const std::vector<bool> is_on_first = chosen;
    const double dot = font * 0.4;
    label_more(order, rooms, font, chosen);
    draft_.label(chosen, font, dot);
    if (std::find(chosen.begin(), chosen.end(), false) != chosen.end()) {
      picture_.parents.assign(order.size(), no_vertex);
      for (std::size_t row = 0; row < order.size(); ++row) {
        if (is_on_first[row]) picture_.parents[row] = parents[row];
      }
    }
    for (std::size_t step = 0; step < rooms.size(); ++step) stack(bands_.layers()[step], rooms[step]);
    add_arrows();
    if (!down_ && is_right_to_left(selection_.name(selection_.named[0]))) mirror();
  }

 private:
  // In ems, around a label in its column, and for a dot in a crowded one.
  static constexpr double label_gap = 0.2;
  static constexpr double least_dot_room = 0.45;

  [[nodiscard]] Point turned(Point point) const { return down_ ? point.transposed() : point; }
  [[nodiscard]] std::size_t step_of(std::size_t row) const {
    return static_cast<std::size_t>(selection_.distance(selection_.words[row]).value());
  }

  // Of a column with its arrows, in ems.
  [[nodiscard]] double least_width() const { return turned(draft_.largest_size()).x + 1.5; }

  // So that it reads as its title does.
  void mirror() {
    const auto flip = [&](Point& point) { point.x = picture_.frame.x - point.x; };
    for (Box& box : picture_.boxes) flip(box.centre);
    for (Arrow& arrow : picture_.arrows) {
      std::ranges::for_each(arrow.curve.points, flip);
      flip(arrow.tip);
    }
    for (std::optional<Box>& note : picture_.notes) {
      if (note) flip(note->centre);
    }
  }

  // Returns the font.
  double choose_size() {
    // Between the words lie the arrows and their changes.
    cell_ = turned(draft_.largest_size() + (down_ ? Point{0.9, 2.6} : Point{3.4, 0.8}));
    band_count_ =
        bands_.best_count(turned(down_ ? Point{1500, 2100} : Point{2300, 1250}), cell_ * usual_font * 0.9, 0);
    const Point crossings{band_count_ == 1 ? bands_.crossing_room() * cell_.x : 0, 0};
    const Point needed =
        turned(bands_.extent(band_count_, {cell_.x * 1.15, cell_.y * 1.3}) + crossings) * usual_font * 1.1 +
        Point{60, draft_.options.has_heading ? 170.0 : 60.0};
    const double shrink = std::clamp(2400 / std::max(needed.x, needed.y), 0.5, 1.0);
    draft_.set_size(
        {std::round(std::clamp(needed.x * shrink, 700.0, 8000.0)),
         std::round(std::clamp(needed.y * shrink, draft_.options.has_heading ? 260.0 : 140.0, 8000.0))});
    const Point frame = turned(picture_.frame);
    if (draft_.options.size)
      band_count_ =
          bands_.best_count(frame, cell_ * draft_.least_font * 1.1, least_width() * draft_.least_font);
    const Point least = bands_.extent(band_count_, cell_);
    double font =
        std::clamp(std::min(frame.x / least.x, frame.y / least.y), draft_.least_font, draft_.greatest_font);
    // One ladder has to show whole, however small that makes the type.
    for (const Box& room : bands_.rooms(band_count_, frame))
      font = std::min(
          {font, room.size.x / least_width(), room.size.y / (turned(draft_.largest_size()).y + label_gap)});
    return std::max(font, 1.0);
  }

  // For each row, the one before it on the ladder whose least prominent word is the most so.
  [[nodiscard]] std::vector<std::uint32_t> best_parents(const std::vector<std::uint32_t>& order) const {
    std::vector<std::size_t> ranks(order.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank) ranks[order[rank]] = rank;
    std::vector<std::size_t> worst = ranks;
    std::vector<std::uint32_t> parents(order.size(), no_vertex);
    selection_.for_each_edge([&](WordId from, WordId to) {
      const auto before = static_cast<std::uint32_t>(selection_.row_of(from));
      const std::size_t row = selection_.row_of(to);
      const auto claim = [&](std::uint32_t other) { return std::pair(worst[other], ranks[other]); };
      if (parents[row] != no_vertex && claim(parents[row]) < claim(before)) return;
      parents[row] = before;
      worst[row] = std::max(ranks[row], worst[before]);
    });
    return parents;
  }

  // The rows of one to each target.
  [[nodiscard]] std::vector<std::uint32_t> first_ladders(const std::vector<std::uint32_t>& parents) const {
    std::vector<std::uint32_t> rows;
    for (const WordId target : selection_.named) {
      for (auto row = static_cast<std::uint32_t>(selection_.row_of(target)); row != no_vertex;
           row = parents[row])
        rows.push_back(row);
    }
    return rows;
  }

  // Even of the first ladders, only as many words keep their labels as fit.
  void label_more(std::vector<std::uint32_t> order, const std::vector<Box>& rooms, double font,
                  std::vector<bool>& chosen) const {
    std::stable_partition(order.begin(), order.end(), [&](std::uint32_t row) { return chosen[row]; });
    std::vector<double> labels(rooms.size());
    std::vector<double> dots;
    dots.reserve(rooms.size());
    for (const auto& layer : bands_.layers()) dots.push_back(static_cast<double>(layer.size()));
    std::size_t left = draft_.most_labels();
    for (const std::uint32_t row : order) {
      const std::size_t step = step_of(row);
      const double needed = labels[step] + turned(draft_.sizes[row]).y + label_gap;
      const double room = rooms[step].size.y / font;
      const double for_dots = chosen[row] ? 0 : std::min((dots[step] - 1) * least_dot_room, room / 2);
      chosen[row] = left > 0 && (labels[step] == 0 || needed + for_dots <= room);
      if (!chosen[row]) continue;
      --left;
      labels[step] = needed;
      --dots[step];
    }
  }

  // What room is left goes between the words. Dots may overlap each other, but never a label.
  void stack(const std::vector<std::uint32_t>& layer, const Box& room) {
    double labels = 0;
    double dots = 0;
    for (const std::uint32_t row : layer) {
      if (picture_.fonts[row] > 0) labels += turned(picture_.boxes[row].size).y + label_gap * picture_.font;
      if (picture_.fonts[row] == 0) ++dots;
    }
    const double dot_room = std::clamp((room.size.y - labels) / std::max(dots, 1.0), 0.0, picture_.dot);
    const auto count = static_cast<double>(layer.size());
    const double gap =
        std::clamp((room.size.y - labels - dots * dot_room) / count, 0.0, 1.6 * cell_.y * picture_.font);
    double y = room.centre.y - (labels + dots * dot_room + count * gap) / 2;
    double width = 0;
    for (const std::uint32_t row : layer) {
      const Point size = turned(picture_.boxes[row].size);
      const double height = gap + (picture_.fonts[row] > 0 ? size.y + label_gap * picture_.font : dot_room);
      picture_.boxes[row].centre = turned({room.centre.x, y + height / 2});
      y += height;
      width = std::max(width, size.x);
    }
    widths_.push_back(width);
  }

  void add_arrows() {
    picture_.note_font = std::max(picture_.font * 0.62, draft_.options.size ? draft_.least_font : 0);
    std::vector<Point> notes;
    std::vector<std::vector<double>> leads_to(picture_.boxes.size());
    std::vector<std::vector<double>> comes_from(picture_.boxes.size());
    const auto height_of = [&](WordId id) { return turned(picture_.boxes[selection_.row_of(id)].centre).y; };
    selection_.for_each_edge([&](WordId from, WordId to) {
      leads_to[selection_.row_of(from)].push_back(height_of(to));
      comes_from[selection_.row_of(to)].push_back(height_of(from));
    });
    // A word's arrows share its side, in the order of their other ends.
    const auto port = [&](WordId id, const std::vector<std::vector<double>>& others, WordId other) {
      const std::vector<double>& all = others[selection_.row_of(id)];
      const auto above = std::ranges::count_if(all, [&](double height) { return height < height_of(other); });
      const Box& box = picture_.boxes[selection_.row_of(id)];
      const double share = (static_cast<double>(above) + 0.5) / static_cast<double>(all.size()) - 0.5;
      return Box{turned(box.centre) + Point{0, 0.8 * share * turned(box.size).y}, turned(box.size)};
    };
    selection_.for_each_edge([&](WordId from, WordId to) {
      Arrow& arrow = picture_.arrows.emplace_back(
          bands_.arrow(band_count_, step_of(selection_.row_of(from)), port(from, leads_to, to),
                       port(to, comes_from, from), widths_, picture_.font * 0.36));
      for (Point& point : arrow.curve.points) point = turned(point);
      arrow.tip = turned(arrow.tip);
      notes.push_back(Point{text_width(change_label(selection_, from, to)) + 0.25, 1.15} *
                      picture_.note_font);
    });
    // Among many arrows, the underlines say it with less clutter. Sounds have none.
    const std::size_t most_notes = Access::data(selection_.data.list).sounds ? 100 : 30;
    picture_.notes.resize(notes.size());
    if (notes.size() <= most_notes) picture_.notes = place_notes(picture_.arrows, notes, picture_.boxes);
  }

  Draft& draft_;
  const Selection& selection_;
  Picture& picture_;
  LadderBands bands_;
  bool down_;
  Point cell_;  // In ems.
  std::size_t band_count_ = 1;
  std::vector<double> widths_;  // Of each step's column.
};

}  // namespace

void lay_out_ladders(Draft& draft) {
  LadderComposer(draft).compose();
}

}  // namespace wordgraph::detail
