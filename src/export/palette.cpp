#include "export/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "export/export_names.hpp"

namespace wordgraph::detail {
namespace {

// Viridis (van der Walt and Smith) from light to dark, at nine even stops.
constexpr std::array<unsigned, 9> viridis = {0xFDE725, 0xADDC30, 0x5EC962, 0x28AE80, 0x21918C,
                                             0x2C728E, 0x3B528B, 0x472D7B, 0x440154};
constexpr std::array<unsigned, 7> okabe_ito = {0x56B4E9, 0xE69F00, 0x009E73, 0xF0E442,
                                               0x0072B2, 0xD55E00, 0xCC79A7};

Swatch blend(unsigned from, unsigned to, double share, std::string name) {
  Swatch swatch{"#", false, std::move(name)};
  double brightness = 0;
  for (const auto& [shift, weight] : {std::pair(16U, 0.299), std::pair(8U, 0.587), std::pair(0U, 0.114)}) {
    const auto channel = static_cast<unsigned>(
        std::lround((from >> shift & 255U) * (1 - share) + (to >> shift & 255U) * share));
    brightness += weight * channel;
    swatch.fill += {"0123456789abcdef"[channel / 16], "0123456789abcdef"[channel % 16]};
  }
  swatch.dark = brightness < 125;
  return swatch;
}

Coloring resolved(Coloring asked, const Selection& selection) {
  if (asked == Coloring::distance && !selection.origin) {
    throw Failure(option("color", "distance") + " needs a word to measure from; give " + option("begin") +
                  ", " + option("around") + " or " + option("from"));
  }
  if (asked != Coloring::automatic) return asked;
  return selection.kind == Selection::Kind::around || selection.kind == Selection::Kind::ladders
             ? Coloring::distance
             : Coloring::eccentricity;
}

}  // namespace

Palette::Palette(const Selection& selection, Coloring coloring)
    : coloring_(resolved(coloring, selection)),
      shown_(selection.attribute(name_of(colorings, coloring_))),
      lowest_(std::numeric_limits<int>::max()) {
  // Among many words, the small components would use up the scale and leave the large one a single shade.
  if (coloring_ == Coloring::eccentricity && selection.kind == Selection::Kind::whole &&
      selection.words.size() > 350) {
    floor_ = std::numeric_limits<int>::max();
    for (const WordId id : selection.data.components()[0]) {
      floor_ = std::min(floor_, static_cast<int>(shown_->values(selection.row_of(id)).integer()));
    }
  }
  int highest = -1;
  for (std::size_t row = 0; row < selection.words.size(); ++row) {
    const std::optional<int> number = value(row);
    other_used_ = other_used_ || !number;
    lowest_ = std::min(lowest_, number.value_or(lowest_));
    highest = std::max(highest, number.value_or(highest));
  }
  other_ = {coloring_ == Coloring::none ? "#eef2f7" : "#d9d9d9", false,
            coloring_ == Coloring::component ? "others" : "no ladder"};
  if (floor_ > 0) other_.name = "under " + std::to_string(floor_);
  // Few values keep to the lighter half, where black text and thin edges read best.
  const double span = highest < lowest_ ? 0 : std::min(8.0, 1.5 * (highest - lowest_));
  for (int number = lowest_; number <= highest; ++number) {
    if (coloring_ == Coloring::component) {
      if (swatches_.size() == okabe_ito.size()) {
        other_used_ = true;
        break;
      }
      swatches_.push_back(blend(okabe_ito[swatches_.size()], 0, 0, std::to_string(number)));
      continue;
    }
    const double place = highest == lowest_ ? 0 : span * (number - lowest_) / (highest - lowest_);
    const std::size_t stop = std::min<std::size_t>(static_cast<std::size_t>(place), viridis.size() - 2);
    swatches_.push_back(
        blend(viridis[stop], viridis[stop + 1], place - static_cast<double>(stop), std::to_string(number)));
  }
}

std::optional<int> Palette::value(std::size_t row) const {
  const Cell cell = shown_ == nullptr ? Cell() : shown_->values(row);
  if (cell.is_missing() || static_cast<int>(cell.integer()) < floor_) return std::nullopt;
  return static_cast<int>(cell.integer());
}

const Swatch& Palette::swatch(std::size_t row) const {
  const std::optional<int> number = value(row);
  const std::size_t index = number ? static_cast<std::size_t>(*number - lowest_) : swatches_.size();
  return index < swatches_.size() ? swatches_[index] : other_;
}

std::vector<Swatch> Palette::legend() const {
  constexpr std::size_t most = 13;
  std::vector<Swatch> shown;
  if (coloring_ == Coloring::none) return shown;
  const std::size_t count = std::min(most, swatches_.size());
  for (std::size_t at = 0; at < count; ++at) {
    shown.push_back(swatches_[count == 1 ? 0 : at * (swatches_.size() - 1) / (count - 1)]);
  }
  if (other_used_) shown.insert(floor_ > 0 ? shown.begin() : shown.end(), other_);
  return shown;
}

}  // namespace wordgraph::detail
