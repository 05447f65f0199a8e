#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "commands/results/sink.hpp"
#include "support/output.hpp"
#include "text.hpp"

namespace wordgraph::detail::cli {

// Rows for people, aligned by the first few thousand.
class TextTable : public Sink {
 public:
  TextTable(Output& out, Style style) : out_(out), style_(style) {}

 private:
  using Texts = std::vector<std::string>;

  void on_start(const Row& facts) override;
  void on_row(const Row& row) override;
  void on_finish() override { write_held_rows(); }
  void write_held_rows();
  [[nodiscard]] std::string aligned(const Texts& cells) const;

  Output& out_;
  Style style_;
  Texts header_;  // Until it is written.
  std::vector<Texts> held_;
  std::vector<std::size_t> widths_;
};

}  // namespace wordgraph::detail::cli
