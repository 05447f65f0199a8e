#pragma once

#include <deque>

#include <wordgraph/puzzles.hpp>

#include "commands/results/sink.hpp"
#include "formats/roles/readers.hpp"

namespace wordgraph::detail {

// The columns that the program fills, in the order of PuzzleTable::Field.
const Columns& puzzle_columns();

// Lays puzzles into the table that a setter keeps, which may be empty. Its columns stay where they are, the
// program's others follow, and the setter's cells stay in their rows.
class SettersTable {
 public:
  // Throws Error where the program would overwrite text. With `has_start`, it fills the dates too.
  SettersTable(PuzzleTable kept, const WordGraph& graph, bool has_start);

  [[nodiscard]] const std::vector<EarlierPuzzle>& earlier() const { return earlier_; }
  // Throws Error if a row that holds something of the setter's would go.
  void write(const std::vector<RenewedPuzzle>& rows, Shape shape, Sink& sink) const;

 private:
  void refuse_text(const PuzzleTable::Entry& entry, const WordGraph& graph) const;
  void refuse_other_dates() const;
  [[nodiscard]] bool has(PuzzleTable::Field field) const;
  [[nodiscard]] bool is_own(std::size_t column) const;

  PuzzleTable kept_;
  bool has_start_;
  std::vector<EarlierPuzzle> earlier_;
  std::deque<std::string> names_;
  Columns columns_;
};

}  // namespace wordgraph::detail
