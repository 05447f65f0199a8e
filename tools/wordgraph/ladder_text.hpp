#pragma once

#include <string>
#include <vector>

#include <wordgraph/ladders.hpp>

#include "session.hpp"

namespace wordgraph::cli {

// A rung a line, each with its change; the words in `added` are marked.
void write_ladder(Session& session, const WordGraph& graph, const Ladder& ladder,
                  const std::vector<std::string>& added = {});

// The whole ladder on one line.
std::string ladder_line(const Session& session, const WordGraph& graph, const Ladder& ladder);

// "4 steps, 3 shortest ladders"
std::string ladder_facts(int steps, const std::string& count);

}  // namespace wordgraph::cli
