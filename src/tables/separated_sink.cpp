// TSV and CSV: every shape as one table. Lists of numbers have no place in it.
#include <string>
#include <utility>

#include "support/escapes.hpp"
#include "support/phrases.hpp"
#include "tables/data_sinks.hpp"

namespace wordgraph::detail {
namespace {

using Form = Shape::Form;

class SeparatedSink : public Sink {
 public:
  SeparatedSink(Output& out, char separator) : out_(out), separator_(separator) {}

 private:
  void on_start(const Row& facts) override {
    if (shape().form == Form::values) return;
    const bool with_facts = shape().form != Form::record_with_table;
    std::vector<std::string> names;
    for (const auto columns :
         {with_facts ? facts.columns : std::span<const Column>(), std::span(shape().columns)}) {
      for (const Column& column : columns) {
        if (column.type != CellType::integers) names.emplace_back(column.name);
      }
    }
    out_ << joined(names, {&separator_, 1}) << '\n';
    if (!with_facts || facts.cells.empty()) return;
    Output kept([this](std::string_view piece) { facts_ += piece; });
    write_cells(kept, facts);
    if (shape().form == Form::record_with_list) kept << separator_;
    kept.flush();
  }

  void on_row(const Row& row) override {
    has_rows_ = true;
    if (!facts_.empty()) out_ << facts_;
    // Readers of CSV pass over an empty line, and would lose the row.
    if (separator_ == ',' && facts_.empty() && row.cells.size() == 1 && row.cells[0].is_missing())
      out_ << "\"\"";
    write_cells(out_, row);
    out_ << '\n';
  }

  void on_finish() override {
    if (!has_rows_ && !facts_.empty()) out_ << facts_ << '\n';
  }

  void write_cells(Output& out, const Row& row) const {
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
      if (row.columns[at].type == CellType::integers) continue;
      if (at > 0) out << separator_;
      if (const auto* text = row.cells[at].as<Cell::Text>()) {
        write_text(out, *text);
      } else if (const auto* words = row.cells[at].as<Cell::Words>()) {
        write_text(out, joined(*words, " "));
      } else {
        write_scalar(out, row.cells[at]);
      }
    }
  }

  void write_text(Output& out, std::string_view text) const {
    if (separator_ == ',') return write_csv_cell(out, text);
    out << text;
  }

  Output& out_;
  char separator_;
  std::string facts_;  // As they start each line.
  bool has_rows_ = false;
};

}  // namespace

std::unique_ptr<Sink> tsv_sink(Output& out) {
  return std::make_unique<SeparatedSink>(out, '\t');
}

std::unique_ptr<Sink> csv_sink(Output& out) {
  return std::make_unique<SeparatedSink>(out, ',');
}

}  // namespace wordgraph::detail
