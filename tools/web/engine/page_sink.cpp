#include "page_sink.hpp"

#include <algorithm>

#include "commands/results/data_sinks.hpp"
#include "commands/results/query_columns.hpp"
#include "commands/results/rungs.hpp"
#include "support/json_writer.hpp"

namespace wordgraph::detail::web {
namespace {

Json cell_as_json(const Cell& cell) {
  return Json::parse(text_written_by([&](Output& out) { JsonWriter(out).value(cell); }));
}

Json column_as_json(const Column& column) {
  const bool is_number =
      is_numeric(column.type) || column.type == CellType::big_integer || column.type == CellType::steps;
  return {{"name", column.name}, {"meaning", column.meaning}, {"isNumber", is_number}};
}

// On one line, since the page splits its TSV at every tab and line break. A ladder gets a mark between its
// words that browsers mirror in right-to-left text.
void add_as_shown(const Row& row, Sink& sink) {
  std::vector<Cell> cells(row.cells.begin(), row.cells.end());
  std::vector<std::string> texts(cells.size());
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at].is_missing()) continue;
    if (row.columns[at].own_heading != nullptr) {
      texts[at] = cells[at].text();
      std::ranges::replace_if(
          texts[at], [](char c) { return c == '\t' || c == '\n' || c == '\r'; }, ' ');
    } else if (row.columns[at].name == ladder_column.name) {
      texts[at] = joined(cells[at].words(), " › ");
    }
    if (!texts[at].empty()) cells[at] = texts[at];
  }
  sink.add(cells);
}

// As one table, these results are their rows alone.
void send_totals(const Shape& shape, const Row& facts) {
  Output out = output_named("totals");
  const std::unique_ptr<Sink> sink = csv_sink(out << byte_order_mark);
  sink->start({.form = Shape::Form::record, .facts = shape.facts}, facts.cells);
  sink->finish();
  out.flush();
}

}  // namespace

PageSink::PageSink() : tsv_sink_(tsv_sink(tsv_)), csv_sink_(csv_sink(csv_)) {
  csv_ << byte_order_mark;
}

void PageSink::on_start(const Row& facts) {
  using enum Shape::Form;
  const Shape::Form form = shape().form;
  Json described{{"facts", Json::array()}, {"columns", Json::array()}, {"isMatrix", form == matrix}};
  for (std::size_t at = 0; at < facts.cells.size() && form != matrix; ++at) {
    Json& fact = described["facts"].emplace_back(column_as_json(facts.columns[at]));
    fact["value"] = cell_as_json(facts.cells[at]);
  }
  for (const Column& column : shape().columns) described["columns"].push_back(column_as_json(column));
  send_event("shape", described);
  if (form == record_with_table) send_totals(shape(), facts);
  if (form == values) tsv_ << shape().columns.at(0).name << '\n';
  Shape plain = shape();
  for (Column& column : plain.columns) column.own_heading = nullptr;
  tsv_sink_->start(plain, facts.cells);
  csv_sink_->start(shape(), facts.cells);
  awaits_ladder_ = shape().rungs != nullptr && form != table;
  if (awaits_ladder_) send_first_ladder(facts);
}

void PageSink::on_row(const Row& row) {
  add_as_shown(row, *tsv_sink_);
  csv_sink_->add(row.cells, row.originals);
  if (awaits_ladder_) send_first_ladder(row);
}

void PageSink::on_finish() {
  tsv_sink_->finish();
  csv_sink_->finish();
  tsv_.flush();
  csv_.flush();
}

void PageSink::send_first_ladder(const Row& row) {
  for (const Cell& cell : row.cells) {
    const auto* const ladder = cell.as<Cell::Words>();
    if (ladder == nullptr || ladder->empty()) continue;
    Json rungs = Json::array();
    for (const Rung& rung : shape().rungs->of(*ladder)) {
      const std::string& word = (*ladder)[rungs.size()];
      rungs.push_back({{"before", word.substr(0, rung.step.offset)},
                       {"changed", word.substr(rung.step.offset, rung.step.size)},
                       {"after", word.substr(rung.step.offset + rung.step.size)},
                       {"sounds", rung.sounds}});
    }
    send_event("ladder", rungs);
    awaits_ladder_ = false;
    return;
  }
}

}  // namespace wordgraph::detail::web
