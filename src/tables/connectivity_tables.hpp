#pragma once

// The commands that describe the graph as a whole.

#include <array>
#include <cstddef>

#include "support/named.hpp"
#include "tables/front_end.hpp"
#include "tables/sink.hpp"

namespace wordgraph::detail {

Outcome stats_table(FrontEnd& front, Sink& sink);

struct ComponentsRequest {
  std::size_t min_size = 1;
};

Outcome components_table(FrontEnd& front, const ComponentsRequest& request, Sink& sink);

struct HardestRequest {
  std::size_t limit = 100;  // 0 for none.
};

Outcome hardest_table(FrontEnd& front, const HardestRequest& request, Sink& sink);

enum class Distribution { steps, degree, component_size };

inline constexpr std::array<Named<Distribution>, 3> distribution_names = {
    {{"steps", Distribution::steps},
     {"degree", Distribution::degree},
     {"component-size", Distribution::component_size}}};

struct HistogramRequest {
  Distribution of = Distribution::steps;
};

Outcome histogram_table(FrontEnd& front, const HistogramRequest& request, Sink& sink);

struct CutsRequest {
  bool bridges = false;
};

Outcome cuts_table(FrontEnd& front, const CutsRequest& request, Sink& sink);

}  // namespace wordgraph::detail
