#pragma once

// Where a command's result goes: typed rows, streamed. Each format and front end is a Sink.

#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "support/cell.hpp"

namespace wordgraph::detail {

struct Column {
  std::string_view name;
  CellType type;
  std::string_view meaning{};  // For help.
  // If the column is the user's. Unlike its name, that may be empty or repeat.
  const OwnCell* own_heading = nullptr;
};

using Columns = std::vector<Column>;

inline Columns with_column(Columns columns, Column last) {
  columns.push_back(last);
  return columns;
}

class Rungs;

// A result is some facts, each with one value, and then some rows.
struct Shape {
  enum class Form {
    table,              // Rows alone.
    values,             // Rows of one cell, without a header.
    record,             // Facts alone.
    record_with_list,   // Facts, and rows of one cell. As one table, each row repeats the facts.
    record_with_table,  // Facts that sum up the rows. As one table, the rows alone.
    // The facts `begins` and `targets`, and a row of one cell for each begin word. As one table, each row
    // starts with its begin word, under a header of the targets.
    matrix,
  };

  Form form = Form::table;
  Columns facts{};
  Columns columns{};
  std::string_view rows_key{};    // The rows' name among the facts.
  std::size_t expected_rows = 0;  // If known, for a sink that keeps them.
  std::size_t closing_facts = 0;  // As one table, so many stand after the rows' cells, as newer columns must.

  // These two are for people, and in no data format. With them, a view need not ask the graph.
  std::vector<std::pair<std::string_view, Cell>> asides{};
  const Rungs* rungs = nullptr;

  // Throws std::out_of_range for an unknown name.
  [[nodiscard]] const Cell& aside(std::string_view name) const;
};

// Valid for the call that it is passed to.
struct Row {
  std::span<const Column> columns;
  std::span<const Cell> cells;
  std::span<const OwnCell* const> originals{};  // If there are any: for each cell, null or what it came from.

  // Null unless the cell came in that format.
  [[nodiscard]] const std::string* exact(std::size_t at, OwnCell::Format format) const {
    const OwnCell* const own = originals.empty() ? nullptr : originals[at];
    return own != nullptr && own->format == format ? &own->exact : nullptr;
  }
  // Throws std::out_of_range for an unknown name.
  const Cell& operator[](std::string_view name) const;
};

class Sink {
 public:
  Sink() = default;
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  virtual ~Sink() = default;

  // What the facts refer to lasts until `finish`.
  void start(Shape shape, std::span<const Cell> facts);
  void start(Shape shape, std::initializer_list<Cell> facts);
  void start_table(Columns columns);
  void add(std::span<const Cell> cells, std::span<const OwnCell* const> originals = {}) {
    on_row({shape_.columns, cells, originals});
  }
  void add(std::initializer_list<Cell> cells) { add(std::span(cells.begin(), cells.size())); }
  void finish() { on_finish(); }

 protected:
  [[nodiscard]] const Shape& shape() const { return shape_; }

 private:
  virtual void on_start(const Row& /*facts*/) {}
  virtual void on_row(const Row& /*row*/) {}
  virtual void on_finish() {}

  Shape shape_;
};

}  // namespace wordgraph::detail
