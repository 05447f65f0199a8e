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

// But for the first and last, each is the name of an attribute.
inline constexpr std::array<Named<Coloring>, 6> colorings = {{
    {"auto", Coloring::automatic},
    {"distance", Coloring::distance},
    {"eccentricity", Coloring::eccentricity},
    {"component", Coloring::component},
    {"degree", Coloring::degree},
    {"none", Coloring::none},
}};

}  // namespace wordgraph::detail
