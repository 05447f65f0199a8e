#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "formats/rows/table.hpp"
#include "support/phrases.hpp"
#include "text/segmenter.hpp"
#include "text/text_source.hpp"

namespace wordgraph::detail {

// A table that a front end holds, such as a data frame. It has headings, and its cells are exact.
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
  [[nodiscard]] bool is_empty_table() const { return table && table->rows() == 0; }
};

// What the user said of all files.
struct FileRules {
  Decoding decoding{};
  char separator = 0;  // If one was named.
  bool any_chars = false;
  Segmenter segmenter{};
};

// One input while it is read.
struct Reading : FileRules {
  Input input;
  Notices& notices;  // They do not name the input.

  void notice(const Message& message) const { notices.push_back(message); }
  [[nodiscard]] TextSource open() const { return {input.file, decoding, notices}; }
  [[nodiscard]] std::string why_empty() const { return input.table ? input.table->why_empty : ""; }
  [[nodiscard]] bool is_named_as_table() const { return has_ending(".csv") || has_ending(".tsv"); }
  // In any case, with or without ".gz".
  [[nodiscard]] bool has_ending(const std::string& ending) const {
    const std::string name = folded(printable(input.name()));
    return name.ends_with(ending) || name.ends_with(ending + ".gz");
  }
};

// How many rows were of one kind, and the first of them.
struct Examples {
  std::size_t count = 0;
  std::string first;

  void note(const FileRow& row) {
    if (count++ == 0) first = row.quoted();
  }
  // "2 rows without a word, such as 'a b' (line 7)"
  [[nodiscard]] std::string told(std::string_view thing, std::string_view trait = "") const {
    return counted(count, thing).append(trait) + (count == 1 ? ": " : ", such as ") + first;
  }
};

}  // namespace wordgraph::detail
