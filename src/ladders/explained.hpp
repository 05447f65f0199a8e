#pragma once

// The answers of <wordgraph/ladders.hpp> whose sentences may name options, with those as data.

#include <wordgraph/ladders.hpp>

#include "support/message.hpp"

namespace wordgraph::detail {

Message why_none(const ShortestLadders& ladders);
Verdict judge_ladder(const WordGraph& graph, const Ladder& ladder, Message& problem);
Connection find_connection(const WordGraph& graph, std::string_view begin, std::string_view target,
                           const WordList& extra, Message& why_none);

}  // namespace wordgraph::detail
