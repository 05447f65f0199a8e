#pragma once

#include <optional>
#include <string>
#include <vector>

#include <wordgraph/export.hpp>

#include "commands/options/option.hpp"
#include "support/output.hpp"

namespace wordgraph::detail {

// The options of every worksheet.
class SheetSettings {
 public:
  void add_options(std::vector<Option>& options);
  void check() const;
  // For a result that is no worksheet.
  void announce_unused(FrontEnd& front) const;
  void write(FrontEnd& front, const WordGraph& graph, const std::vector<Puzzle>& puzzles, Output& out,
             SheetOptions how = {}) const;

 private:
  std::string title_;
  Source clues_;
  std::optional<std::string> instructions_;
  std::vector<std::string> labels_;
};

}  // namespace wordgraph::detail
