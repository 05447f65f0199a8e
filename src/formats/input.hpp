#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "formats/table/table.hpp"
#include "text/byte_source.hpp"

namespace wordgraph::detail {

// A table that a front end holds, such as a data frame. Its first row is the header, and its cells are exact.
struct HeldTable : Table {
  std::string name;
  std::string why_empty;  // A likely cause of empty cells, for notices.
};

// A file, or a table in its place.
struct Input {
  std::filesystem::path file{};
  std::shared_ptr<const HeldTable> table{};

  [[nodiscard]] std::string name() const { return table ? table->name : source_name(file); }
  [[nodiscard]] bool is_builtin() const { return !table && file == "@builtin"; }
  [[nodiscard]] bool is_empty_table() const { return table && table->rows() < 2; }
};

inline std::vector<Input> as_inputs(const std::vector<std::filesystem::path>& files) {
  std::vector<Input> inputs;
  inputs.reserve(files.size());
  for (const std::filesystem::path& file : files) inputs.push_back({file});
  return inputs;
}

}  // namespace wordgraph::detail
