#pragma once

#include <pybind11/pybind11.h>

#include <cmath>
#include <memory>

#include "commands/options/typed_text.hpp"
#include "formats/reading.hpp"
#include "text/text_source.hpp"

namespace wordgraph::detail::python {

// A data frame's cells as its file would hold them. `as_text` gives the bytes of all but strings and floats.
inline std::shared_ptr<HeldTable> held_table(std::string name, std::string why_empty,
                                             const std::vector<std::string_view>& headings,
                                             const std::vector<pybind11::list>& columns,
                                             const pybind11::object& as_text) {
  auto table = std::make_shared<HeldTable>();
  table->name = std::move(name);
  table->why_empty = std::move(why_empty);
  table->unit = "row";
  table->headings.emplace(headings.begin(), headings.end());
  std::size_t bytes = 0;
  for (std::size_t row = 0; !columns.empty() && row < columns[0].size(); ++row) {
    for (const pybind11::list& column : columns) {
      const pybind11::object cell = column[row];
      std::string text;
      Py_ssize_t size = 0;
      if (PyFloat_Check(cell.ptr())) {
        if (!std::isnan(cell.cast<double>())) text = real_number_text(cell.cast<double>());
      } else if (const char* valid =
                     PyUnicode_Check(cell.ptr()) ? PyUnicode_AsUTF8AndSize(cell.ptr(), &size) : nullptr) {
        text.assign(valid, valid + size);
      } else {
        PyErr_Clear();
        text = as_text(cell).cast<std::string>();
      }
      if ((bytes += text.size() + 1) > max_list_bytes)
        throw Failure(table->name + " holds more than 2 GiB of text; give only the columns that are needed");
      table->add_cell(text);
    }
    table->end_row();
    if (row % 4096 == 0 && PyErr_CheckSignals() != 0) throw pybind11::error_already_set();
  }
  return table;
}

}  // namespace wordgraph::detail::python
