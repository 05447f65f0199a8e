#pragma once

// The puzzle setter's commands.

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include <wordgraph/puzzles.hpp>

#include "support/output.hpp"
#include "tables/front_end.hpp"
#include "tables/sink.hpp"
#include "tables/target_list.hpp"

namespace wordgraph::detail {

struct PuzzleRequest {
  PuzzleOptions options{};
  std::optional<std::filesystem::path> common_file{};
  TargetList ends{};
  TargetList hidden{};
  std::vector<std::filesystem::path> earlier_files{};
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
  std::filesystem::path extra_file;
  std::function<void(const WordList&)> on_both_lists{};  // Only they know every rung's sounds.
};

Outcome connect_table(FrontEnd& front, const ConnectRequest& request, Sink& sink);

}  // namespace wordgraph::detail
