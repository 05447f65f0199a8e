#pragma once

#include <vector>

#include <wordgraph/puzzles.hpp>

#include "support/message.hpp"

namespace wordgraph::detail {

// What renew_puzzles gives, and its remarks as data.
struct Renewal {
  std::vector<RenewedPuzzle> rows;
  std::vector<Message> reasons{};  // For each earlier row.
  Message shared_end{};            // Empty unless one was fixed.
};

Renewal renew(const WordGraph& graph, const std::vector<EarlierPuzzle>& earlier,
              const PuzzleOptions& options);

// Empty if these ends make a puzzle under the options, whatever its steps.
Message why_no_puzzle(const WordGraph& graph, const PuzzleOptions& options, const std::string& begin,
                      const std::string& target);

}  // namespace wordgraph::detail
