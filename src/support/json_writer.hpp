#pragma once

#include <string_view>
#include <utility>

#include "support/cell.hpp"
#include "support/output.hpp"

namespace wordgraph::detail {

// Streams JSON and sets its commas. nlohmann-json would have to hold millions of rows at once.
class JsonWriter {
 public:
  explicit JsonWriter(Output& out) : out_(out) {}

  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& value(const Cell& cell);
  JsonWriter& raw(std::string_view json) {
    separate();
    out_ << json;
    return *this;
  }
  JsonWriter& key(std::string_view name);

  // What comes next starts a line.
  JsonWriter& new_line() {
    line_due_ = true;
    return *this;
  }

 private:
  void separate() {
    if (std::exchange(after_value_, true)) out_ << ',';
    if (std::exchange(line_due_, false)) out_ << '\n';
  }

  JsonWriter& open(char bracket) {
    separate();
    out_ << bracket;
    after_value_ = false;
    return *this;
  }

  JsonWriter& close(char bracket) {
    // An empty array stays on its line.
    if (std::exchange(line_due_, false) && after_value_) out_ << '\n';
    out_ << bracket;
    after_value_ = true;
    return *this;
  }

  template <class Item>
  JsonWriter& array(std::span<const Item> items);

  Output& out_;
  bool after_value_ = false;
  bool line_due_ = false;
};

}  // namespace wordgraph::detail
