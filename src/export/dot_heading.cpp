#include "export/dot_heading.hpp"

#include <cmath>

#include "export/dot_text.hpp"
#include "export/layout/text_width.hpp"

namespace wordgraph::detail {
namespace {

constexpr double least_legible = 9;

// Of a long scale, every shade shows but only some are named.
std::vector<std::pair<const Swatch*, std::string>> legend_cells(const Palette& palette) {
  const std::vector<const Swatch*> legend = palette.legend();
  const std::size_t stride = legend.size() <= 20 ? 1 : (legend.size() + 9) / 10;
  std::vector<std::pair<const Swatch*, std::string>> cells;
  for (std::size_t at = 0; at < legend.size(); ++at) {
    const bool is_named = at % stride == 0 || at + 1 == legend.size();
    cells.emplace_back(legend[at], is_named ? "\u00A0" + legend[at]->name + "\u00A0" : "\u00A0");
  }
  return cells;
}

}  // namespace

void write_dot_heading(Output& out, const Caption& caption, const Palette& palette, double font,
                       double width) {
  const auto write = [&](const std::string& text, double size, std::string_view color) {
    out << "<font point-size=\"" << std::max(1L, static_cast<long>(size)) << "\" color=\"" << color << "\">"
        << html_text(text) << "</font>";
  };
  const auto write_row = [&](const std::string& text, double size, std::string_view color) {
    if (text.empty()) return;
    out << "<tr><td>";
    write(text, std::min(size, width / (1.15 * text_width(text) + 0.1)), color);
    out << "</td></tr>";
  };
  auto legend = legend_cells(palette);
  double legend_ems = text_width(palette.caption()) + 3;
  for (const auto& cell : legend) legend_ems += text_width(cell.second);
  // Each cell has six pixels around it.
  const auto fitting = [&](double more_ems, std::size_t cells) {
    return std::min(
        font, (width - 6.0 * static_cast<double>(cells + 3)) / (text_width(caption.facts) + more_ems) / 1.15);
  };
  if (fitting(legend_ems, legend.size()) < std::min(font, least_legible)) legend.clear();
  if (legend.empty() && caption.title.empty()) return;
  const double small = fitting(legend.empty() ? 0 : legend_ems, legend.size());

  out << ",\n  label="
      << R"(<<table border="0" cellspacing="0" cellpadding="0">)";
  write_row(caption.title, 1.9 * font, "#14181f");
  // The viewer of an SVG may have a wider font than Graphviz measured, so the room is ours to name.
  const auto write_cell = [&](const std::string& text, double ems_after) {
    out << R"(<td align="left" width=")" << std::lround((1.1 * text_width(text) + ems_after) * small)
        << "\">";
    write(text, small, "#4b5563");
    out << "</td>";
  };
  out << R"(<tr><td><table border="0" cellspacing="2" cellpadding="2"><tr>)";
  if (!caption.facts.empty()) write_cell(caption.facts, legend.empty() ? 0 : 1);
  if (!legend.empty()) write_cell(palette.caption(), 0.3);
  for (const auto& [swatch, name] : legend) {
    out << "<td bgcolor=\"" << swatch->fill << "\">";
    write(name, small, swatch->dark ? "white" : "black");
    out << "</td>";
  }
  out << "</tr></table></td></tr>";
  if (std::min(0.8 * font, width / (1.15 * text_width(caption.key) + 0.1)) >= least_legible)
    write_row(caption.key, 0.8 * font, "#4b5563");
  out << "</table>>";
}

}  // namespace wordgraph::detail
