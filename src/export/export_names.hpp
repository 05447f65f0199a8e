#pragma once

#include <array>

#include <wordgraph/export.hpp>

#include "support/named.hpp"

namespace wordgraph::detail {

inline constexpr std::array<Named<GraphFormat>, 9> graph_formats = {{
    {"dot", GraphFormat::dot},
    {"graphml", GraphFormat::graphml},
    {"json", GraphFormat::json},
    {"tsv", GraphFormat::tsv},
    {"csv", GraphFormat::csv},
    {"svg", GraphFormat::svg},
    {"png", GraphFormat::png},
    {"pdf", GraphFormat::pdf},
    {"html", GraphFormat::html},
}};

inline constexpr std::array<Named<Direction>, 2> directions = {
    {{"right", Direction::right}, {"down", Direction::down}}};

constexpr bool is_picture(GraphFormat format) {
  return format == GraphFormat::svg || format == GraphFormat::png || format == GraphFormat::pdf;
}

// Beside these, a colour is named by its measure.
inline constexpr std::array<std::string_view, 3> special_colors = {"auto", "none", "distance"};

}  // namespace wordgraph::detail
