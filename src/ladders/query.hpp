#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <wordgraph/ladders.hpp>

#include "graph/graph_data.hpp"
#include "search/start.hpp"

namespace wordgraph::detail {

// A target, looked up for ladders from some begin word.
struct Target {
  Target(const GraphData& graph, const Start& start, std::string_view typed);

  std::string word;
  std::optional<WordId> id;                 // Missing unless it is listed and of a length in reach.
  Status unanswered = Status::unreachable;  // The status if no search finds it.
};

// A sentence on that status.
Message why_unanswered(const GraphData& graph, const Start& start, const Target& target);

// The ends, if given, are shown as they were asked, since a sound has several names.
Ladder spelled_out(const GraphData& graph, std::span<const WordId> path, std::string_view begin = {},
                   std::string_view target = {});

}  // namespace wordgraph::detail
