#include "export/palette.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "export/caption.hpp"

namespace wordgraph::detail {
namespace {

// Viridis (van der Walt and Smith) from light to dark, at nine even stops.
constexpr std::array<unsigned, 9> viridis = {0xFDE725, 0xADDC30, 0x5EC962, 0x28AE80, 0x21918C,
                                             0x2C728E, 0x3B528B, 0x472D7B, 0x440154};
constexpr std::array<unsigned, 13> group_colors = {0x56B4E9, 0xE69F00, 0x009E73, 0xF0E442, 0x0072B2,
                                                   0xD55E00, 0xCC79A7, 0x332288, 0x999933, 0x882255,
                                                   0x99DDCC, 0xFFAABB, 0x117733};
// A dark ground would swallow three of those, and paler they would look like others.
constexpr std::array<unsigned, 13> group_colors_on_dark = {0x56B4E9, 0xE69F00, 0x009E73, 0xF0E442, 0x0072B2,
                                                           0xD55E00, 0xCC79A7, 0x8866FF, 0x999933, 0xE0245E,
                                                           0x99DDCC, 0xFFCCD5, 0x55DD44};

unsigned blend(unsigned from, unsigned to, double share) {
  unsigned mixed = 0;
  for (const unsigned shift : {16U, 8U, 0U})
    mixed |= static_cast<unsigned>(std::lround(std::lerp(from >> shift & 255U, to >> shift & 255U, share)))
             << shift;
  return mixed;
}

double brightness(unsigned color) {
  return 0.299 * (color >> 16U) + 0.587 * (color >> 8U & 255U) + 0.114 * (color & 255U);
}

std::string in_hex(unsigned color) {
  std::string text = "#";
  for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[color >> shift & 15U];
  return text;
}

Swatch group_swatch(std::size_t group) {
  const unsigned color = group_colors[group];
  return {in_hex(color),
          brightness(color) < 125,
          {},
          in_hex(blend(color, 0, brightness(color) > 190 ? 0.16 : 0)),
          in_hex(group_colors_on_dark[group])};
}

// `place` runs from 0 to 8.
unsigned viridis_at(double place) {
  const std::size_t stop = std::min<std::size_t>(static_cast<std::size_t>(place), viridis.size() - 2);
  return blend(viridis[stop], viridis[stop + 1], place - static_cast<double>(stop));
}

// Few fills keep to the lighter half, where black text and thin edges read best. Among dots, the end of the
// scale that matters stands out most from the ground, and the shades that the ground would swallow are left
// out.
Swatch shade(std::size_t index, std::size_t count, double tint, bool least_matters, std::string name) {
  const auto last = static_cast<double>(count - 1);
  const double share = count == 1 ? 0 : static_cast<double>(index) / last;
  const unsigned fill = blend(viridis_at(std::min(8.0, 1.5 * last) * share), 0xFFFFFF, tint);
  const double stress = least_matters ? 1 - share : share;
  return {in_hex(fill), brightness(fill) < 125, std::move(name),
          in_hex(viridis_at(std::lerp(0.5, 8.0, stress))), in_hex(viridis_at(std::lerp(6.0, 0.0, stress)))};
}

std::string rounded(double number) {
  if (number < 0) return '-' + rounded(-number);
  if ((number == std::floor(number) || number >= 1000) && number < 1e18)
    return with_commas(static_cast<std::uint64_t>(std::llround(number)));
  std::array<char, 32> text{};
  return {text.data(),
          std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::general, 3).ptr};
}

}  // namespace

std::string Swatch::pale() const {
  unsigned color = 0;
  std::from_chars(fill.data() + 1, fill.data() + fill.size(), color, 16);
  return in_hex(blend(color, 0xFFFFFF, 0.68));
}

const Attribute* coloring_attribute(const Selection& selection, const ExportOptions& options) {
  if (options.color == "none") return nullptr;
  if (options.color == "auto")
    return selection.attribute(selection.has_centre() ? "distance" : "eccentricity");
  if (options.color == "distance" && !selection.origin) {
    throw Failure(option("color", "distance") + " needs a word to measure from; give " + option("begin") +
                  ", " + option("around") + " or " + option("from"));
  }
  const Attribute* const column = selection.attribute(options.color);
  if (is_numeric(column->type)) return column;
  throw Failure(option("color") + " needs a column of numbers, not " + in_quotes(column->name));
}

Palette::Palette(const Selection& selection, const Attribute* shown)
    : shown_(shown), other_{"#eef2f7", false, {}} {
  if (shown == nullptr) return;
  shows_groups_ = shown->name == "component" || shown->name == "community";
  other_ = {"#d9d9d9", false, shows_groups_ ? "others" : shown->name == "distance" ? "no ladder" : "none"};
  // Among many words, the small components would use up the scale and leave the large ones few shades.
  if (shown->name == "eccentricity" && selection.kind == Selection::Kind::whole &&
      selection.words.size() > 350) {
    const Components& all = selection.data.components();
    for (const WordId id : selection.words)
      is_grey_.push_back(all[all.index_of[id]].size() * 20 < all[0].size());
    other_.name = "small components";
  }
  Counts counts;
  for (std::size_t row = 0; row < selection.words.size(); ++row) {
    const std::optional<double> number = value(row);
    if (number) ++counts[*number];
    other_used_ = other_used_ || !number;
  }
  if (shows_groups_) {
    color_groups(selection, counts);
  } else {
    // Paler where changed letters are marked.
    color_amounts(counts, selection.has_centre() ? 0.5 : 0);
  }
}

// No colour comes twice, and each group goes by its most prominent word.
void Palette::color_groups(const Selection& selection, const Counts& counts) {
  std::vector<std::pair<double, std::size_t>> largest(counts.begin(), counts.end());
  std::stable_sort(largest.begin(), largest.end(),
                   [](const auto& a, const auto& b) { return a.second > b.second; });
  for (std::size_t at = 0; at < std::min(largest.size(), group_colors.size()); ++at)
    swatches_[largest[at].first] = group_swatch(at);
  for (const std::uint32_t row : rows_by_prominence(selection)) {
    const auto group = swatches_.find(value(row).value_or(0));
    if (group != swatches_.end() && group->second.name.empty())
      group->second.name = selection.name(selection.words[row]);
  }
  other_used_ = other_used_ || largest.size() > swatches_.size();
}

// A shade for each value if they are few. Otherwise shades hold equally many words, since most measures
// have a long tail.
void Palette::color_amounts(const Counts& counts, double tint) {
  constexpr std::size_t most_values = 64;
  constexpr std::size_t quantiles = 7;
  const bool is_binned = counts.size() > (shown_->type == CellType::integer ? most_values : quantiles);
  std::size_t total = 0;
  for (const auto& entry : counts) total += entry.second;
  std::vector<double> bounds;
  std::size_t seen = 0;
  for (const auto& [number, count] : counts) {
    if (!is_binned || (seen + count) * quantiles / total > seen * quantiles / total) bounds.push_back(number);
    seen += count;
  }
  for (std::size_t at = 0; at < bounds.size(); ++at)
    swatches_[bounds[at]] =
        shade(at, bounds.size(), tint, shown_->name == "eccentricity" || shown_->name == "distance",
              (is_binned ? "≤ " : "") + rounded(bounds[at]));
}

std::optional<double> Palette::value(std::size_t row) const {
  const Cell cell = shown_ == nullptr ? Cell() : shown_->values(row);
  if (cell.is_missing() || (!is_grey_.empty() && is_grey_[row])) return std::nullopt;
  return cell.as<double>() != nullptr ? *cell.as<double>() : static_cast<double>(cell.integer());
}

const Swatch& Palette::swatch(std::size_t row) const {
  const std::optional<double> number = value(row);
  if (!number) return other_;
  const auto found = shows_groups_ ? swatches_.find(*number) : swatches_.lower_bound(*number);
  return found == swatches_.end() ? other_ : found->second;
}

std::vector<const Swatch*> Palette::legend() const {
  std::vector<const Swatch*> shown;
  shown.reserve(swatches_.size() + 1);
  for (const auto& entry : swatches_) shown.push_back(&entry.second);
  if (other_used_) shown.push_back(&other_);
  return shown;
}

}  // namespace wordgraph::detail
