#include "formats/table/table_entries.hpp"

#include "formats/advice.hpp"
#include "formats/headings.hpp"
#include "formats/numbers.hpp"
#include "formats/table/column_choice.hpp"
#include "formats/table/frequency_column.hpp"
#include "formats/table/sound_cells.hpp"
#include "formats/table/table_shape.hpp"
#include "support/message.hpp"

namespace wordgraph::detail {
namespace {

class TableReader {
 public:
  TableReader(const Table& table, const LayoutContext& context)
      : table_(table), context_(context), shape_(shape_of(table, context)) {}

  Entries read() {
    Entries entries;
    entries.unit = table_.unit;
    if (shape_.first_row >= table_.rows()) return entries;
    if (context_.column == "all") {
      read_all_cells(entries);
      entries.before.clear();
      announce_first_rows(table_, shape_, context_, std::nullopt);
    } else {
      const auto [words, counts, sounds] = choose_columns(table_, shape_, context_);
      read_column(words, counts, sounds, entries);
      entries.has_spellings = sounds != words || !context_.column.empty();
      entries.has_logarithms = counts && heads_logarithms(shape_.columns[*counts].heading);
      describe_place(words, counts, entries);
      announce_first_rows(table_, shape_, context_, words);
    }
    return entries;
  }

 private:
  // For a pattern that takes the same cells, and not the header.
  void describe_place(std::size_t words, std::optional<std::size_t> counts, Entries& entries) const {
    entries.before.clear();
    if (table_.separator == 0) return;
    const std::string gap = table_.separator == ' '    ? R"(\s)"
                            : table_.separator == '\n' ? R"(\n)"
                                                       : literally({&table_.separator, 1});
    const auto cells = [&](std::size_t count) {
      const std::string one = table_.separator == ' ' ? R"(\S+\s+)" : "[^" + gap + "]*" + gap;
      return count == 0 ? "" : "(?:" + one + "){" + std::to_string(count) + '}';
    };
    const std::string padding = R"([ "]*)";
    entries.before = "^ *" + cells(words) + padding;
    if (shape_.header)
      entries.before +=
          "(?!" + literally(table_.cell(*shape_.header, words)) + padding + "(?:" + gap + "|$))";
    entries.after = table_.separator == ' ' ? R"("?(?=\s|$))" : padding + "(?=" + gap + "|$)";
    if (counts > words)
      entries.after += "(?:" + gap + " *" + cells(*counts - words - 1) + padding + "([^\"" + gap + "]*))?";
  }

  [[nodiscard]] bool repeats_header(std::size_t row) const {
    return shape_.header && !table_.keyed && table_.width(row) > 1 &&
           table_.cell(row, 0) == table_.cell(*shape_.header, 0) &&
           table_.joined(row) == table_.joined(*shape_.header);
  }

  void read_all_cells(Entries& entries) const {
    for (std::size_t row = shape_.first_row; row < table_.rows(); ++row) {
      for (std::size_t column = 0; column < table_.width(row) && !repeats_header(row); ++column) {
        const std::string_view cell = table_.cell(row, column);
        if (!cell.empty() && !is_number(cell)) entries.add(cell, table_.origin(row));
      }
    }
  }

  // Between spaces, a title or a phrase falls into cells too, and none of them is the word.
  [[nodiscard]] bool is_split_phrase(std::size_t row) const {
    if (table_.separator != ' ' || !shape_.regular || table_.width(row) == 1) return false;
    bool has_numbers = false;
    for (std::size_t column = 0; column < shape_.usual_width; ++column) {
      if (!shape_.columns[column].numbers) continue;
      has_numbers = true;
      if (!is_number(table_.cell(row, column)) && !is_missing_value(table_.cell(row, column))) return true;
    }
    return has_numbers && table_.width(row) > shape_.usual_width;
  }

  void refuse_split_number(std::size_t row, std::size_t counts) const {
    const bool under_no_heading =
        shape_.header ? counts + 1 == table_.width(*shape_.header) && !shape_.columns[counts].heading.empty()
                      : counts + 1 == shape_.usual_width;
    if (table_.separator == ',' && under_no_heading && is_number(table_.cell(row, counts + 1))) {
      throw Failure(context_.name + ", " + table_.where(row) + ": " + in_quotes(table_.joined(row)) +
                    " has a cell too many; put a number that holds a comma in quotes");
    }
  }

  void read_column(std::size_t words, std::optional<std::size_t> counts, std::optional<std::size_t> sounds,
                   Entries& entries) const {
    const char mark = counts ? decimal_mark(table_, shape_.first_row, *counts, context_) : '.';
    const auto sound_cells = sounds ? std::make_optional<SoundCells>(table_, shape_, *sounds) : std::nullopt;
    std::vector<std::size_t> without_word;
    std::vector<std::size_t> without_count;
    const bool has_total = counts && ends_in_a_total(table_, shape_.first_row, *counts, mark);
    if (has_total) announce_rows("skipped ", {table_.rows() - 1}, " that adds up the others");
    for (std::size_t row = shape_.first_row; row < table_.rows() - (has_total ? 1 : 0); ++row) {
      if (repeats_header(row)) continue;
      const bool phrase = is_split_phrase(row);
      if (!phrase && table_.cell(row, words).empty()) {
        without_word.push_back(row);
        if (!context_.queries) continue;
      }
      entries.add(phrase ? table_.joined(row) : table_.cell(row, words), table_.origin(row));
      if (sounds) entries.sounds.push_back(sound_cells->of(row));
      if (!counts) continue;
      refuse_split_number(row, *counts);
      const std::optional<double> count =
          phrase ? std::nullopt : parse_number(table_.cell(row, *counts), mark);
      entries.frequencies.push_back(count.value_or(no_frequency));
      if (!count && !phrase) without_count.push_back(row);
    }
    if (!context_.queries || !context_.why_empty.empty())
      announce_rows(context_.queries ? "kept " : "skipped ", without_word, " with an empty word column",
                    context_.why_empty);
    announce_rows("", without_count, " with no readable frequency counted as the rarest");
  }

  void announce_rows(const std::string& before, const std::vector<std::size_t>& rows, const char* after,
                     const std::string& cause = {}) const {
    if (rows.empty()) return;
    context_.notice(before + counted(rows.size(), "row") + after + (rows.size() == 1 ? ": " : ", such as ") +
                    in_quotes(table_.joined(rows[0])) + " (" + table_.where(rows[0]) + ")" + cause);
  }

  const Table& table_;
  const LayoutContext& context_;
  TableShape shape_;
};

}  // namespace

Entries table_entries(const Table& table, const LayoutContext& context) {
  return TableReader(table, context).read();
}

}  // namespace wordgraph::detail
