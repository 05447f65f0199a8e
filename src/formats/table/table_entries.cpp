// Chooses a table's word and frequency columns and reads them.
#include "formats/table/table_entries.hpp"

#include <algorithm>
#include <charconv>

#include "formats/advice.hpp"
#include "formats/headings.hpp"
#include "formats/numbers.hpp"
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
    } else {
      const std::size_t words = word_column();
      const std::optional<std::size_t> counts = frequency_column(words);
      read_column(words, counts, entries);
      describe_place(words, counts, entries);
      announce_doubtful_first_row(words);
    }
    announce_header();
    return entries;
  }

 private:
  template <class Test>
  [[nodiscard]] std::vector<std::size_t> columns_where(Test test) const {
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column < shape_.columns.size(); ++column) {
      if (test(shape_.columns[column])) found.push_back(column);
    }
    return found;
  }

  [[nodiscard]] std::vector<std::size_t> headed(Heading heading) const {
    return columns_where([&](const ColumnShape& column) {
      // Between spaces, a title such as "Top words" can pass for a header.
      const bool misplaced = heading == Heading::word && table_.separator == ' ' && column.numbers;
      return heading_of(column.heading) == heading && !misplaced;
    });
  }

  // "2 ('kalt')", by its heading or else its first cell.
  [[nodiscard]] std::string describe(std::size_t column) const {
    const std::string& heading = shape_.columns[column].heading;
    return std::to_string(column + 1) + " (" +
           in_quotes(heading.empty() ? table_.cell(shape_.first_row, column) : heading) + ")";
  }

  [[nodiscard]] Message choices() const {
    std::vector<std::string> all;
    for (std::size_t column = 0; column < std::min<std::size_t>(shape_.columns.size(), 8); ++column) {
      all.push_back(describe(column));
    }
    all.emplace_back("all");
    return option(context_.column_option()) + " " + alternatives(all);
  }

  [[nodiscard]] std::optional<std::size_t> asked_column(const std::string& asked) const {
    std::size_t number = 0;
    if (std::from_chars(asked.data(), asked.data() + asked.size(), number).ptr ==
        asked.data() + asked.size()) {
      return number >= 1 && number <= shape_.columns.size() ? std::optional(number - 1) : std::nullopt;
    }
    const auto named =
        columns_where([&](const ColumnShape& column) { return folded(column.heading) == folded(asked); });
    return named.empty() ? std::nullopt : std::optional(named[0]);
  }

  void announce_rivals(std::size_t taken, std::optional<std::size_t> asked) const {
    const bool has_rival =
        headed(Heading::word).size() + headed(Heading::target).size() + headed(Heading::stimulus).size() > 1;
    if (!context_.queries || (!has_rival && asked.value_or(taken) == taken)) return;
    context_.notice("took the targets from column " + describe(taken) + "; " + option("target-column") +
                    " picks another");
  }

  [[nodiscard]] std::size_t word_column() const {
    const std::optional<std::size_t> asked = asked_column(context_.column);
    if (context_.insists_on_column() && !context_.column.empty()) {
      if (asked) return *asked;
      throw Failure(context_.name + " has no column " + in_quotes(context_.column) + "; use " + choices());
    }
    std::vector<std::size_t> found = context_.queries ? headed(Heading::target) : std::vector<std::size_t>{};
    if (found.empty()) found = headed(Heading::word);
    if (found.empty() && context_.queries) found = headed(Heading::stimulus);
    if (found.size() == 1) {
      announce_rivals(found[0], asked);
      return found[0];
    }
    if (shape_.columns.size() == 1) return 0;
    if (found.empty() && context_.sounds) {
      found = columns_where([](const ColumnShape& column) { return !column.numbers; });
      std::erase(found, named_sound_column());
      if (!found.empty()) return found[0];
    }
    if (found.empty()) found = columns_where([](const ColumnShape& column) { return column.words; });
    if (found.size() == 1) {
      context_.notice("read as a table with the words in column " + describe(found[0]) + "; " +
                      option(context_.column_option()) + " picks another");
      return found[0];
    }
    if (asked) return *asked;
    const Message phrases = table_.separator == ' ' && found.size() > 1
                                ? "if each line is one phrase, give " + option("any-chars") + "; otherwise "
                                : Message();
    throw NoWordColumn(
        context_.name + ", " + table_.where(shape_.first_row) +
        ": cannot tell which column holds the words; " + phrases + "use " + choices() +
        (shape_.header ? "" : "; if that row is a header, give the heading and not the number"));
  }

  [[nodiscard]] std::optional<std::size_t> frequency_column(std::size_t words) const {
    if (context_.queries || context_.frequency_column == "none") return std::nullopt;
    if (!context_.frequency_column.empty()) return asked_frequency_column(words);
    std::vector<std::size_t> found = headed(Heading::frequency);
    std::erase(found, words);
    if (found.size() > 1) context_.notice("took the frequencies from column " + describe(found[0]));
    if (!found.empty()) return found[0];
    found = columns_where([](const ColumnShape& column) {
      return column.numbers && !column.counts_up && heading_of(column.heading) != Heading::index;
    });
    std::erase(found, words);
    if (found.size() == 1) {
      context_.notice("took column " + describe(found[0]) + " for frequencies" + other_frequencies());
      return found[0];
    }
    for (const char* heading : {"freqcount", "zipf"}) {
      if (const auto column = asked_column(heading); column && column != words) return column;
    }
    if (!found.empty()) {
      context_.notice("took none of its " + counted(found.size(), "column") + " of numbers for frequencies" +
                      other_frequencies());
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<std::size_t> named_sound_column() const {
    if (context_.sound_column.empty()) {
      const std::vector<std::size_t> found = headed(Heading::sound);
      return found.empty() ? std::nullopt : std::optional(found[0]);
    }
    if (const auto asked = asked_column(context_.sound_column)) return asked;
    throw Failure(context_.name + " has no column " + in_quotes(context_.sound_column) + "; give " +
                  option("sound-column") + " a heading or a number");
  }

  [[nodiscard]] std::optional<std::size_t> sound_column(std::size_t words) const {
    if (!context_.sounds) return std::nullopt;
    if (const auto named = named_sound_column()) return named;
    for (std::size_t column = words + 1; column < shape_.columns.size(); ++column) {
      if (shape_.columns[column].numbers) continue;
      if (shape_.header)
        context_.notice("took the pronunciations from column " + describe(column) + "; " +
                        option("sound-column") + " picks another");
      return column;
    }
    return std::nullopt;
  }

  [[nodiscard]] Message other_frequencies() const {
    return context_.role == Role::list || context_.gives_frequencies
               ? "; " + option("frequency-column") + " names one, or none"
               : Message();
  }

  [[nodiscard]] std::size_t asked_frequency_column(std::size_t words) const {
    const std::optional<std::size_t> asked = asked_column(context_.frequency_column);
    if (asked && asked != words) return *asked;
    std::vector<std::string> numeric;
    for (const std::size_t column : columns_where([](const ColumnShape& shape) { return shape.numbers; })) {
      if (numeric.size() < 8) numeric.push_back(describe(column));
    }
    numeric.emplace_back("none");
    throw Failure(context_.name + " has no column " + in_quotes(context_.frequency_column) +
                  " beside its words; use " + option("frequency-column") + " " + alternatives(numeric));
  }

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

  void read_column(std::size_t words, std::optional<std::size_t> counts, Entries& entries) const {
    const char mark = counts ? decimal_mark(table_, shape_.first_row, *counts, context_) : '.';
    const std::optional<std::size_t> sounds = sound_column(words);
    const SoundCells sound_cells(table_, shape_, sounds.value_or(0));
    std::vector<std::size_t> without_word;
    std::vector<std::size_t> without_count;
    const bool has_total = counts && ends_in_a_total(table_, shape_.first_row, *counts, mark);
    if (has_total) announce_rows("skipped ", {table_.rows() - 1}, " that adds up the others");
    for (std::size_t row = shape_.first_row; row < table_.rows() - (has_total ? 1 : 0); ++row) {
      if (repeats_header(row)) continue;
      const bool phrase = is_split_phrase(row);
      if (!phrase && table_.cell(row, words).empty() && !context_.queries) {
        without_word.push_back(row);
        continue;
      }
      entries.add(phrase ? table_.joined(row) : table_.cell(row, words), table_.origin(row));
      if (sounds) entries.sounds.push_back(sound_cells.of(row));
      if (!counts) continue;
      refuse_split_number(row, *counts);
      const std::optional<double> count =
          phrase ? std::nullopt : parse_number(table_.cell(row, *counts), mark);
      entries.frequencies.push_back(count.value_or(no_frequency));
      if (!count && !phrase) without_count.push_back(row);
    }
    announce_rows("skipped ", without_word, " with an empty word column");
    announce_rows("", without_count, " with no readable frequency counted as the rarest");
  }

  void announce_rows(const std::string& before, const std::vector<std::size_t>& rows,
                     const char* after) const {
    if (rows.empty()) return;
    context_.notice(before + counted(rows.size(), "row") + after + (rows.size() == 1 ? ": " : ", such as ") +
                    in_quotes(table_.joined(rows[0])) + " (" + table_.where(rows[0]) + ")");
  }

  // Over columns of text, a heading in another language looks like any other word.
  void announce_doubtful_first_row(std::size_t words) const {
    const bool has_numbers = !columns_where([](const ColumnShape& column) { return column.numbers; }).empty();
    if (shape_.header || has_numbers || context_.sounds || shape_.columns.size() == 1) return;
    const std::string_view first = table_.cell(0, words);
    context_.notice("took " + in_quotes(first) + " (" + table_.where(0) +
                    ") for a word; if it is a heading, give " + option(context_.column_option(), first));
  }

  void announce_header() const {
    if (!shape_.header || table_.keyed) return;
    if (*shape_.header > 0) {
      context_.notice("skipped " + counted(*shape_.header, "title row") + " above the header, such as " +
                      in_quotes(table_.joined(0)));
    }
    const bool sure = !headed(Heading::word).empty() || !headed(Heading::target).empty() ||
                      !headed(Heading::stimulus).empty() || !headed(Heading::frequency).empty() ||
                      !headed(Heading::sound).empty();
    // "word" may be one of a grid of targets.
    const bool may_be_grid = context_.queries && !context_.is_named_as_table() &&
                             columns_where([](const ColumnShape& column) { return !column.words; }).empty();
    if (!sure || may_be_grid || context_.column == "all") {
      context_.notice("took " + in_quotes(table_.joined(*shape_.header)) + " (" +
                      table_.where(*shape_.header) + ") for a header");
    }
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
