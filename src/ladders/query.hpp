#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <wordgraph/ladders.hpp>

#include "graph/graph_data.hpp"
#include "search/start.hpp"

namespace wordgraph::detail {

// Of a normalised word; missing for a name whose sound is unknown.
std::optional<std::size_t> known_length(const GraphData& graph, std::string_view word);

// The status of a query unless a search finds a ladder. Only `unreachable` is worth that search.
Status status_without_ladder(const GraphData& graph, std::optional<std::size_t> begin_length,
                             std::optional<std::size_t> target_length, bool target_is_listed);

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
