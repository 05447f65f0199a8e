#include "support/json_writer.hpp"

#include "support/escapes.hpp"

namespace wordgraph::detail {

template <class Item>
JsonWriter& JsonWriter::array(std::span<const Item> items) {
  begin_array();
  for (const Item& item : items) value(item);
  return end_array();
}

JsonWriter& JsonWriter::key(std::string_view name) {
  separate();
  out_ << '"' << Escaped{name, json_escape} << "\":";
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::value(const Cell& cell) {
  if (const auto* words = cell.as<Cell::Words>()) return array(*words);
  if (const auto* numbers = cell.as<Cell::Integers>()) return array(*numbers);
  if (const auto* steps = cell.as<Cell::Steps>()) return array(*steps);
  separate();
  if (const auto* text = cell.as<Cell::Text>()) {
    out_ << '"' << Escaped{*text, json_escape} << '"';
  } else if (cell.is_missing()) {
    out_ << "null";
  } else {
    write_scalar(out_, cell);
  }
  return *this;
}

}  // namespace wordgraph::detail
