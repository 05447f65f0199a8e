#include "export/layout/bands.hpp"

#include <array>
#include <numeric>

namespace wordgraph::detail {
namespace {

// In cells: between two bands, and beside them for the turns.
constexpr double band_gap = 0.6;
constexpr double turning_room = 0.5;

}  // namespace

std::vector<std::optional<Box>> place_notes(std::span<const Arrow> arrows, std::span<const Point> sizes,
                                            std::vector<Box> taken) {
  std::vector<std::optional<Box>> notes(arrows.size());
  for (std::size_t at = 0; at < arrows.size(); ++at) {
    for (const double share : {0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2}) {
      const Box note{arrows[at].between_columns(share), sizes[at]};
      const Box core{note.centre, note.size * 0.75};
      const auto is_in_the_way = [&](const Arrow& other) {
        return &other != &arrows[at] && other.curve.enters(core);
      };
      if (note.meets({arrows[at].curve.points.back(), {}}) ||
          std::any_of(taken.begin(), taken.end(), [&](const Box& box) { return box.meets(note); }) ||
          std::any_of(arrows.begin(), arrows.end(), is_in_the_way))
        continue;
      notes[at] = taken.emplace_back(note);
      break;
    }
  }
  return notes;
}

// Crossings are thinned by sorting each layer by its neighbours' mean place, as Sugiyama et al. (1981) do.
LadderBands::LadderBands(const Selection& selection) : size_(selection.words.size()) {
  for (std::uint32_t row = 0; row < size_; ++row) {
    const auto step = static_cast<std::size_t>(selection.distance(selection.words[row]).value());
    layers_.resize(std::max(layers_.size(), step + 1));
    layers_[step].push_back(row);
  }
  std::array<std::vector<std::vector<std::size_t>>, 2> sides;
  sides.fill(std::vector<std::vector<std::size_t>>(size_));
  selection.for_each_edge([&](WordId from, WordId to) {
    sides[0][selection.row_of(to)].push_back(selection.row_of(from));
    sides[1][selection.row_of(from)].push_back(selection.row_of(to));
  });
  std::vector<double> place(size_);
  for (std::size_t sweep = 0; sweep < 9; ++sweep) {
    for (std::size_t at = 0; at < layers_.size(); ++at) {
      std::vector<std::uint32_t>& layer = layers_[sweep % 2 == 0 ? at : layers_.size() - 1 - at];
      for (const std::uint32_t row : layer) {
        const std::vector<std::size_t>& others = sides[sweep % 2][row];
        if (!others.empty()) place[row] = 0;
        for (const std::size_t other : others)
          place[row] += place[other] / static_cast<double>(others.size());
      }
      std::stable_sort(layer.begin(), layer.end(),
                       [&](std::uint32_t a, std::uint32_t b) { return place[a] < place[b]; });
      double next = -static_cast<double>(layer.size() - 1) / 2;
      for (const std::uint32_t row : layer) place[row] = next++;
    }
  }
}

std::vector<double> LadderBands::heights(std::size_t bands) const {
  std::vector<double> all((layers_.size() - 1) / columns(bands) + 1);
  for (std::size_t step = 0; step < layers_.size(); ++step) {
    double& height = all[step / columns(bands)];
    height = std::max(height, static_cast<double>(layers_[step].size()) + (bands > 1 ? band_gap : 0));
  }
  return all;
}

Point LadderBands::extent(std::size_t bands, Point cell) const {
  const std::vector<double> all = heights(bands);
  return {cell.x * (static_cast<double>(columns(bands)) + (bands > 1 ? turning_room : 0)),
          cell.y * std::accumulate(all.begin(), all.end(), 0.0)};
}

std::size_t LadderBands::best_count(Point frame, Point cell, double least_width) const {
  // A turn is harder to follow than a straight line, the more so the more arrows take it, so it has to pay.
  const auto growth = [&](std::size_t bands) {
    const Point needed = extent(bands, cell);
    double effort = bands > 1 ? 1.1 : 1;
    for (std::size_t step = columns(bands); step < layers_.size(); step += columns(bands))
      effort =
          std::max(effort, 1.1 + 0.07 * static_cast<double>(layers_[step - 1].size() + layers_[step].size()));
    return std::pair(std::min(frame.x / needed.x * cell.x, least_width),
                     std::min({frame.x / needed.x, frame.y / needed.y, 1.5}) / effort);
  };
  std::size_t best = 1;
  for (std::size_t bands = 2; bands * 2 <= layers_.size(); bands += 1 + bands / 20) {
    if (growth(bands) > growth(best)) best = bands;
  }
  return best;
}

double LadderBands::crossing_room_at(std::size_t step) const {
  const std::size_t words = step + 1 < layers_.size() ? layers_[step].size() + layers_[step + 1].size() : 0;
  return std::clamp((static_cast<double>(words) - 8) / 20, 0.0, 1.5);
}

double LadderBands::crossing_room() const {
  double sum = 0;
  for (std::size_t step = 0; step < layers_.size(); ++step) sum += crossing_room_at(step);
  return sum;
}

std::vector<Box> LadderBands::rooms(std::size_t bands, Point frame, double least_width) const {
  const double columns_wide = extent(bands, {1, 1}).x;
  const double wanted = bands == 1 ? crossing_room() : 0;
  const double width =
      std::min(frame.x / columns_wide, std::max(least_width, frame.x / (columns_wide + wanted)));
  const double spare = wanted > 0 ? (frame.x - width * columns_wide) / wanted : 0;
  double shift = 0;
  std::vector<double> shares = heights(bands);
  // However crowded another band is, each keeps room for a word.
  const double least =
      std::accumulate(shares.begin(), shares.end(), 0.0) / static_cast<double>(3 * shares.size());
  for (double& share : shares) share = std::max(share, least);
  const double pitch = frame.y / std::accumulate(shares.begin(), shares.end(), 0.0);
  std::vector<Box> found;
  double top = 0;
  for (std::size_t step = 0; step < layers_.size(); ++step) {
    const std::size_t band = step / columns(bands);
    const std::size_t column = step % columns(bands);
    if (band > 0 && column == 0) top += shares[band - 1];
    const double x = (static_cast<double>(column) + 0.5 + (bands > 1 ? turning_room / 2 : 0)) * width + shift;
    shift += spare * crossing_room_at(step);
    found.push_back({{band % 2 == 0 ? x : frame.x - x, (top + shares[band] / 2) * pitch},
                     {width, (shares[band] - (bands > 1 ? band_gap : 0)) * pitch}});
  }
  return found;
}

Arrow LadderBands::arrow(std::size_t bands, std::size_t step, const Box& from, const Box& to,
                         std::span<const double> widths, double head) const {
  const Point leaving{step / columns(bands) % 2 == 0 ? 1.0 : -1.0, 0};
  const bool turns = (step + 1) % columns(bands) == 0;
  const Point arriving = leaving * (turns ? -1 : 1);
  const double widest = std::max(widths[step], widths[step + 1]);
  const Point start = from.centre + leaving * ((turns ? widest : widths[step]) / 2);
  const Point end = to.centre - arriving * ((turns ? widest : widths[step + 1]) / 2 + head);
  const Point tip = to.centre - arriving * (to.size.x / 2);
  // Steep arrows that leave and arrive level would run together in the middle.
  const double run = std::abs(end.x - start.x);
  const double bend =
      turns ? std::min(widest * 0.9, head * 9) : run * (std::abs(end.y - start.y) > run ? 0.12 : 0.4);
  Curve curve{{from.centre + leaving * (from.size.x / 2)}};
  curve.line_to(start)
      .bend_to(start + leaving * bend, end - arriving * bend, end)
      .line_to(tip - arriving * head);
  return {std::move(curve), tip};
}

}  // namespace wordgraph::detail
