// JSON: facts as an object, and rows as an array with one on each line.
#include "commands/results/data_sinks.hpp"
#include "support/json_writer.hpp"

namespace wordgraph::detail {
namespace {

using Form = Shape::Form;

class JsonSink : public Sink {
 public:
  explicit JsonSink(Output& out) : out_(out), json_(out) {}

 private:
  void on_start(const Row& facts) override {
    if (!facts.cells.empty()) write_fields(json_.begin_object(), facts);
    if (!shape().rows_key.empty()) json_.key(shape().rows_key);
    if (has_array()) json_.begin_array();
  }

  void on_row(const Row& row) override {
    if (shape().form == Form::values) {
      JsonWriter(out_).value(row.cells[0]);
      out_ << '\n';
    } else if (shape().form == Form::record_with_list || shape().form == Form::matrix) {
      json_.new_line().value(row.cells[0]);
    } else {
      write_fields(json_.new_line().begin_object(), row).end_object();
    }
  }

  void on_finish() override {
    if (has_array()) json_.new_line().end_array();
    if (!shape().facts.empty()) json_.end_object();
    if (shape().form != Form::values) out_ << '\n';
  }

  [[nodiscard]] bool has_array() const {
    return shape().form != Form::values && shape().form != Form::record;
  }

  static JsonWriter& write_fields(JsonWriter& json, const Row& row) {
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
      const std::string* const exact = row.exact(at, OwnCell::Format::json);
      if (exact == nullptr) json.key(row.columns[at].name).value(row.cells[at]);
      if (exact != nullptr && !exact->empty()) json.key(row.columns[at].name).raw(*exact);
    }
    return json;
  }

  Output& out_;
  JsonWriter json_;
};

}  // namespace

std::unique_ptr<Sink> json_sink(Output& out) {
  return std::make_unique<JsonSink>(out);
}

}  // namespace wordgraph::detail
