#pragma once

// The columns that the commands about ladders share.

#include <wordgraph/ladders.hpp>

#include "commands/results/sink.hpp"

namespace wordgraph::detail {

constexpr Column begin_column{"begin", CellType::text, "The first word."};
constexpr Column target_column{"target", CellType::text, "The last word."};
constexpr Column steps_column{"steps", CellType::integer, "The moves of the ladder; missing without one."};
constexpr Column status_column{
    "status", CellType::text, "ok, or why there is no ladder: different-length, not-in-list or unreachable."};
constexpr Column ladder_column{"ladder", CellType::words, "Its words, both ends included."};
constexpr Column count_column{"count", CellType::big_integer, "How many shortest ladders there are."};
constexpr Column valid_column{"valid", CellType::boolean, "Whether each step is one move to a listed word."};
constexpr Column problem_column{"problem", CellType::text, "The first faulty step, if there is one."};

// A table whose last column, the ladder, is there only on request.
class LadderRows {
 public:
  LadderRows(Sink& sink, const Columns& columns, bool ladders)
      : sink_(sink), width_(columns.size() - (ladders ? 0 : 1)) {
    sink.start_table({columns.data(), columns.data() + width_});
  }

  void add(std::initializer_list<Cell> cells) { sink_.add(std::span(cells.begin(), width_)); }

 private:
  Sink& sink_;
  std::size_t width_;
};

}  // namespace wordgraph::detail
