// TSV and CSV: every shape as one table. Lists of numbers have no place in it.
#include <cstring>
#include <string>
#include <utility>

#include "commands/results/data_sinks.hpp"
#include "support/escapes.hpp"
#include "support/phrases.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

using Form = Shape::Form;

class SeparatedSink : public Sink {
 public:
  SeparatedSink(Output& out, char separator) : out_(out), separator_(separator) {}

 private:
  void on_start(const Row& facts) override {
    if (shape().form == Form::values) return;
    if (shape().form == Form::matrix) return start_matrix(facts);
    const std::size_t shown = shape().form == Form::record_with_table ? 0 : facts.cells.size();
    const std::size_t opening = shown - shape().closing_facts;
    const Row before{facts.columns.first(opening), facts.cells.first(opening)};
    const Row after{facts.columns.last(shown - opening), facts.cells.last(shown - opening)};
    bool is_first = true;
    for (const auto columns : {before.columns, std::span(shape().columns), after.columns}) {
      for (const Column& column : columns) {
        if (column.type == CellType::integers) continue;
        if (!std::exchange(is_first, false)) out_ << separator_;
        const OwnCell* const own = column.own_heading;
        if (own != nullptr && own->format == format()) {
          write_as_it_is(out_, own->exact);
        } else {
          write_own_text(out_, own != nullptr ? std::string_view(own->text) : column.name);
        }
      }
    }
    out_ << '\n';
    line_start_ = text_of(before);
    if (shape().form == Form::record_with_list) line_start_ += separator_;
    line_end_ = (after.cells.empty() ? "" : separator_ + text_of(after)) + '\n';
  }

  void on_row(const Row& row) override {
    if (shape().form == Form::matrix) return write_matrix_row(row.cells[0].steps());
    has_rows_ = true;
    if (!line_start_.empty()) out_ << line_start_;
    // Readers of CSV pass over an empty line, and would lose the row.
    if (separator_ == ',' && line_start_.empty() && row.cells.size() == 1 && row.cells[0].is_missing())
      out_ << "\"\"";
    write_cells(out_, row);
    out_ << line_end_;
  }

  void on_finish() override {
    if (!has_rows_ && !line_start_.empty()) out_ << line_start_ << line_end_;
  }

  [[nodiscard]] std::string text_of(const Row& row) const {
    return text_written_by([&](Output& out) { write_cells(out, row); });
  }

  void start_matrix(const Row& facts) {
    begins_ = facts["begins"].words();
    for (std::size_t number = 0; number < small_cells_.size(); ++number) {
      std::array<char, 4>& text = small_cells_[number];
      text[0] = separator_;
      text[3] = static_cast<char>(std::to_chars(&text[1], &text[3], number).ptr - text.data());
    }
    out_ << "begin";
    for (const std::string& target : facts["targets"].words()) write_text(out_ << separator_, target);
    out_ << '\n';
  }

  void write_matrix_row(Cell::Steps row) {
    write_text(out_, begins_.front());
    begins_ = begins_.subspan(1);
    constexpr std::size_t widest = 12;
    matrix_line_.resize(widest * row.size());
    char* end = matrix_line_.data();
    // Whether there are two digits cannot be predicted, so there is no branch on it.
    for (const std::optional<int> steps : row) {
      if (steps && *steps < 100) {
        const std::array<char, 4>& text = small_cells_[static_cast<std::size_t>(*steps)];
        const char size = text[3];
        std::memcpy(end, text.data(), text.size());
        end += size;
        continue;
      }
      *end++ = separator_;
      if (steps) end = std::to_chars(end, end + widest - 1, *steps).ptr;
    }
    out_ << std::string_view(matrix_line_.data(), end);
    out_ << '\n';
  }

  void write_cells(Output& out, const Row& row) const {
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
      if (row.columns[at].type == CellType::integers) continue;
      if (at > 0) out << separator_;
      if (const std::string* exact = row.exact(at, format())) {
        write_as_it_is(out, *exact);
      } else if (const auto* text = row.cells[at].as<Cell::Text>()) {
        row.columns[at].own_heading != nullptr ? write_own_text(out, *text) : write_text(out, *text);
      } else if (const auto* words = row.cells[at].as<Cell::Words>()) {
        write_text(out, joined(*words, " "));
      } else {
        write_scalar(out, row.cells[at]);
      }
    }
  }

  void write_text(Output& out, std::string_view text) const {
    if (separator_ == ',') return write_csv_cell(out, text);
    // Readers of TSV take a first quote for the start of a quoted cell.
    if (text.starts_with('"')) return write_quoted_cell(out, text);
    out << text;
  }

  // A negative number is no formula.
  void write_own_text(Output& out, std::string_view text) const {
    separator_ == ',' && !is_number(text) ? write_csv_cell(out, text) : write_as_it_is(out, text);
  }

  void write_as_it_is(Output& out, std::string_view text) const {
    if (trimmed(text).starts_with('"') ||
        text.find_first_of(separator_ == ',' ? ",\"\n\r" : "\t\n\r") != std::string_view::npos)
      return write_quoted_cell(out, text);
    out << text;
  }

  [[nodiscard]] OwnCell::Format format() const {
    return separator_ == ',' ? OwnCell::Format::csv : OwnCell::Format::tsv;
  }

  Output& out_;
  char separator_;
  std::string line_start_;  // The facts, on each line.
  std::string line_end_ = "\n";
  bool has_rows_ = false;
  std::string matrix_line_;
  std::array<std::array<char, 4>, 100> small_cells_{};  // A separator, the digits, and last the size.
  Cell::Words begins_;                                  // Of the rows of a matrix that are still to come.
};

}  // namespace

std::unique_ptr<Sink> tsv_sink(Output& out) {
  return std::make_unique<SeparatedSink>(out, '\t');
}

std::unique_ptr<Sink> csv_sink(Output& out) {
  return std::make_unique<SeparatedSink>(out, ',');
}

}  // namespace wordgraph::detail
