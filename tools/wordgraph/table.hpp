#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cell.hpp"
#include "session.hpp"

namespace wordgraph::cli {

using Names = std::vector<std::string>;

// Streams rows in the session's format. Text is aligned by its first few thousand rows.
class Table {
 public:
  Table(Session& session, Names columns);

  void add(std::span<const Cell> cells);
  void add(std::initializer_list<Cell> cells) { add(std::span(cells.begin(), cells.size())); }
  void finish();

 private:
  void write_header();
  void write_held_rows();
  [[nodiscard]] std::string aligned(const Names& cells) const;

  Session& session_;
  Format format_;
  Names columns_;
  std::string line_;
  bool started_ = false;
  std::vector<Names> held_;
  std::vector<std::size_t> widths_;
  std::vector<bool> numeric_;
};

// `"name":value,…` without the braces.
void append_json_fields(std::string& out, const Names& names, std::span<const Cell> cells);

// A single result: an object in JSON, and a table of one row otherwise.
void write_record(Session& session, const Names& names, std::initializer_list<Cell> cells);

}  // namespace wordgraph::cli
