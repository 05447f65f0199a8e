#pragma once

#include <pybind11/pybind11.h>

#include <cstdint>
#include <string>
#include <vector>

#include "commands/results/sink.hpp"

namespace wordgraph::detail::python {

// One column's cells, back to back.
class StoredColumn {
 public:
  explicit StoredColumn(Column column, std::size_t expected_rows = 0);

  void add(const Cell& cell);

  // These need the interpreter's lock.
  [[nodiscard]] pybind11::str name() const { return name_; }
  [[nodiscard]] pybind11::object value(std::size_t row) const;
  [[nodiscard]] pybind11::list values() const;
  // The name of its dtype, its values as bytes or as a list, and a byte for each that is 1 if it is missing.
  // It gives its values away. A column of the user's has the dtype "own".
  [[nodiscard]] pybind11::tuple typed();

 private:
  void add_text(std::string_view text);
  [[nodiscard]] pybind11::str text(std::size_t index) const;

  Column column_;
  std::string name_;  // A name of the user's does not outlast the command.
  std::vector<char> missing_;
  std::vector<std::size_t> row_ends_{0};  // For lists: among the integers or the texts.
  std::vector<std::int64_t> integers_;
  std::vector<double> reals_;
  std::vector<std::int32_t> steps_;  // −1 for none.
  std::string texts_;
  std::vector<std::size_t> text_ends_{0};
};

// Holds a result, so that the work needs no Python object, nor the interpreter's lock.
class StoredResult : public Sink {
 public:
  // A dict for a record, a list for values, a dict of typed columns for a table, and for a matrix its begin
  // words, targets and bytes.
  [[nodiscard]] pybind11::object for_python();

 private:
  void on_start(const Row& facts) override;
  void on_row(const Row& row) override;
  [[nodiscard]] pybind11::dict record() const;

  std::vector<StoredColumn> facts_;
  std::vector<StoredColumn> columns_;
  std::size_t rows_ = 0;
};

}  // namespace wordgraph::detail::python
