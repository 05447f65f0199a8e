#pragma once

// The puzzle setter's commands.

#include <string>

#include <wordgraph/puzzles.hpp>

#include "support/output.hpp"
#include "tables/front_end.hpp"
#include "tables/sink.hpp"
#include "tables/target_list.hpp"

namespace wordgraph::detail {

struct PuzzleRequest {
  PuzzleOptions options{};
  TargetList common{};
  TargetList ends{};
  TargetList hidden{};
  TargetList earlier{};
};

Outcome puzzle_table(FrontEnd& front, const PuzzleRequest& request, Sink& sink);

// Writes nothing if there is no puzzle.
Outcome puzzle_sheet(FrontEnd& front, const PuzzleRequest& request, const std::string& title, Output& out);

struct CheckRequest {
  Ladder ladder;
};

Outcome check_table(FrontEnd& front, const CheckRequest& request, Sink& sink);

struct HintRequest {
  Ladder ladder;
  std::string target;
};

Outcome hint_table(FrontEnd& front, const HintRequest& request, Sink& sink);

struct ConnectRequest {
  std::string begin;
  std::string target;
  TargetList extra;
};

Outcome connect_table(FrontEnd& front, const ConnectRequest& request, Sink& sink);

}  // namespace wordgraph::detail
