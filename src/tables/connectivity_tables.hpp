#pragma once

// The commands that measure the graph and its words.

#include <cstddef>
#include <string>
#include <vector>

#include "tables/front_end.hpp"
#include "tables/sink.hpp"

namespace wordgraph::detail {

void stats_table(FrontEnd& front, Sink& sink);

struct ComponentsRequest {
  std::size_t min_size = 1;
};

void components_table(FrontEnd& front, const ComponentsRequest& request, Sink& sink);

struct WordsRequest {
  std::vector<std::string> words{};  // With none, every word.
  std::vector<std::string> columns{"word", "length", "degree", "component", "component_size", "eccentricity"};
};

void words_table(FrontEnd& front, const WordsRequest& request, Sink& sink);

struct HardestRequest {
  std::size_t limit = 100;  // 0 for none.
};

void hardest_table(FrontEnd& front, const HardestRequest& request, Sink& sink);

void histogram_table(FrontEnd& front, Sink& sink);

struct CutsRequest {
  bool bridges = false;
};

void cuts_table(FrontEnd& front, const CutsRequest& request, Sink& sink);

}  // namespace wordgraph::detail
