#include "results.hpp"

#include "memory.hpp"
#include "support/cancel.hpp"

namespace py = pybind11;

namespace wordgraph::detail::python {
namespace {

// int() refuses thousands of digits.
py::int_ exact_integer(const py::str& digits) {
  return {py::len(digits) < 600 ? py::object(digits)
                                : py::module_::import("decimal").attr("Decimal")(digits)};
}

}  // namespace

StoredColumn::StoredColumn(Column column, std::size_t expected_rows) : column_(column), name_(column.name) {
  missing_.reserve(expected_rows);
  if (column.type == CellType::integer) integers_.reserve(expected_rows);
  if (column.type == CellType::real) reals_.reserve(expected_rows);
  if (column.type == CellType::text) text_ends_.reserve(expected_rows + 1);
}

void StoredColumn::add_text(std::string_view text) {
  text_ends_.push_back(texts_.append(text).size());
}

void StoredColumn::add(const Cell& cell) {
  const bool missing = cell.is_missing();
  missing_.push_back(missing ? 1 : 0);
  switch (column_.type) {
    case CellType::text:
    case CellType::big_integer:
      return add_text(missing ? "" : cell.text());
    case CellType::integer: {
      const auto* const negative = cell.as<Cell::Negative>();
      return integers_.push_back(missing               ? 0
                                 : negative != nullptr ? *negative
                                                       : static_cast<std::int64_t>(cell.integer()));
    }
    case CellType::boolean:
      return integers_.push_back(!missing && *cell.as<bool>() ? 1 : 0);
    case CellType::real:
      return reals_.push_back(missing ? 0 : *cell.as<double>());
    case CellType::words:
      for (const std::string& word : missing ? Cell::Words() : cell.words()) add_text(word);
      return row_ends_.push_back(text_ends_.size() - 1);
    case CellType::integers:
      integers_.insert(integers_.end(), cell.integers().begin(), cell.integers().end());
      return row_ends_.push_back(integers_.size());
    case CellType::steps:
      steps_.reserve(missing_.capacity() * cell.steps().size());
      for (const std::optional<int> steps : cell.steps()) steps_.push_back(steps.value_or(-1));
  }
}

py::str StoredColumn::text(std::size_t index) const {
  return {texts_.data() + text_ends_[index], text_ends_[index + 1] - text_ends_[index]};
}

py::object StoredColumn::value(std::size_t row) const {
  if (missing_[row] != 0) return py::none();
  if (column_.type == CellType::text) return text(row);
  if (column_.type == CellType::big_integer) return exact_integer(text(row));
  if (column_.type == CellType::integer) return py::int_(integers_[row]);
  if (column_.type == CellType::boolean) return py::bool_(integers_[row] != 0);
  if (column_.type == CellType::real) return py::float_(reals_[row]);
  py::list items;
  for (std::size_t at = row_ends_[row]; at < row_ends_[row + 1]; ++at)
    items.append(column_.type == CellType::words ? py::object(text(at)) : py::int_(integers_[at]));
  return items;
}

py::list StoredColumn::values() const {
  py::list all(missing_.size());
  for (std::size_t row = 0; row < missing_.size(); ++row) {
    if (row % 4096 == 4095 && PyErr_CheckSignals() != 0) throw py::error_already_set();
    all[row] = value(row);
  }
  return all;
}

py::tuple StoredColumn::typed() {
  const auto as = [&](const char* dtype, const py::object& data) {
    return py::make_tuple(dtype, data, Memory::of(std::move(missing_)));
  };
  if (column_.type == CellType::integer) return as("Int64", Memory::of(std::move(integers_)));
  if (column_.type == CellType::boolean) return as("boolean", Memory::of(std::move(integers_)));
  if (column_.type == CellType::real) return as("Float64", Memory::of(std::move(reals_)));
  if (column_.type == CellType::steps) return as("Int32", Memory::of(std::move(steps_)));
  if (column_.own_heading != nullptr) return as("own", values());
  return as(column_.type == CellType::text ? "string" : "object", values());
}

void StoredResult::on_start(const Row& facts) {
  for (std::size_t at = 0; at < facts.cells.size(); ++at)
    facts_.emplace_back(facts.columns[at]).add(facts.cells[at]);
  for (const Column column : shape().columns) columns_.emplace_back(column, shape().expected_rows);
}

void StoredResult::on_row(const Row& row) {
  for (std::size_t at = 0; at < row.cells.size(); ++at) columns_[at].add(row.cells[at]);
  ++rows_;
  stop_if_cancelled();
}

py::dict StoredResult::record() const {
  py::dict record;
  for (const StoredColumn& fact : facts_) record[fact.name()] = fact.value(0);
  if (shape().form == Shape::Form::record) return record;
  py::list rows = shape().form == Shape::Form::record_with_list ? columns_[0].values() : py::list();
  for (std::size_t row = 0; row < rows_ && shape().form == Shape::Form::record_with_table; ++row) {
    py::dict cells;
    for (const StoredColumn& column : columns_) cells[column.name()] = column.value(row);
    rows.append(cells);
  }
  record[py::str(shape().rows_key.data(), shape().rows_key.size())] = rows;
  return record;
}

py::object StoredResult::for_python() {
  if (shape().form == Shape::Form::values) return columns_[0].values();
  if (shape().form == Shape::Form::matrix)
    return py::make_tuple(facts_[0].value(0), facts_[1].value(0), columns_[0].typed()[1]);
  if (shape().form != Shape::Form::table) return record();
  py::dict table;
  for (StoredColumn& column : columns_) table[column.name()] = column.typed();
  return table;
}

}  // namespace wordgraph::detail::python
