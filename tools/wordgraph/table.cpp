#include "table.hpp"

#include <algorithm>
#include <utility>

namespace wordgraph::cli {

Table::Table(Session& session, Names columns)
    : session_(session), format_(session.format()), columns_(std::move(columns)), numeric_(columns_.size()) {
  for (const std::string& name : columns_) widths_.push_back(display_width(name));
}

void Table::write_header() {
  if (std::exchange(started_, true)) return;
  if (format_ == Format::text) {
    session_.out << session_.style.bold(aligned(columns_)) << "\n";
  } else if (format_ == Format::json) {
    session_.out << "[";
  } else {
    session_.out << joined(columns_, format_ == Format::tsv ? "\t" : ",") << "\n";
  }
}

void Table::add(std::span<const Cell> cells) {
  if (format_ == Format::text) {
    Names& row = held_.emplace_back(cells.size());
    for (std::size_t column = 0; column < cells.size(); ++column) {
      cells[column].append_to(row[column], format_);
      widths_[column] = std::max(widths_[column], display_width(row[column]));
      if (cells[column].is_number()) numeric_[column] = true;
    }
    if (held_.size() == 5000) write_held_rows();
    return;
  }
  line_.clear();
  if (format_ == Format::json) {
    line_ += started_ ? ",\n{" : "\n{";
    append_json_fields(line_, columns_, cells);
    line_ += '}';
  } else {
    for (const Cell& cell : cells) {
      cell.append_to(line_, format_);
      line_ += format_ == Format::tsv ? '\t' : ',';
    }
    line_.back() = '\n';
    // Readers of CSV pass over an empty line, and would lose the row.
    if (line_.size() == 1 && format_ == Format::csv) line_.insert(0, 2, '"');
  }
  write_header();
  session_.out << line_;
}

std::string Table::aligned(const Names& cells) const {
  std::string line;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::string spaces = padding(cells[column], widths_[column]);
    line.append(numeric_[column] ? spaces : cells[column])
        .append(numeric_[column] ? cells[column] : spaces)
        .append("  ");
  }
  line.erase(line.find_last_not_of(' ') + 1);
  return line;
}

void Table::write_held_rows() {
  write_header();
  for (const Names& row : held_) session_.out << aligned(row) << "\n";
  held_.clear();
}

void Table::finish() {
  const bool had_rows = started_;
  write_held_rows();
  if (format_ == Format::json) session_.out << (had_rows ? "\n]\n" : "]\n");
}

void append_json_fields(std::string& out, const Names& names, std::span<const Cell> cells) {
  for (std::size_t column = 0; column < cells.size(); ++column) {
    out.append(column == 0 ? "\"" : ",\"").append(names[column]).append("\":");
    cells[column].append_to(out, Format::json);
  }
}

void write_record(Session& session, const Names& names, std::initializer_list<Cell> cells) {
  if (session.format() == Format::json) {
    std::string fields;
    append_json_fields(fields, names, cells);
    session.out << "{" << fields << "}\n";
    return;
  }
  Table table(session, names);
  table.add(cells);
  table.finish();
}

}  // namespace wordgraph::cli
