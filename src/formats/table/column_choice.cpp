#include "formats/table/column_choice.hpp"

#include <algorithm>
#include <charconv>

#include "formats/headings.hpp"
#include "formats/numbers.hpp"
#include "formats/pronouncing/transcriptions.hpp"
#include "text/sound_symbols.hpp"

namespace wordgraph::detail {
namespace {

class ColumnChooser {
 public:
  ColumnChooser(const Table& table, const TableShape& shape, const LayoutContext& context)
      : table_(table), shape_(shape), context_(context) {}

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
      if (const auto sounds = named_sound_column()) return *sounds;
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

  [[nodiscard]] std::optional<std::size_t> sound_column(std::size_t words) const {
    if (!context_.sounds) return std::nullopt;
    if (const auto named = named_sound_column()) return named;
    std::vector<std::size_t> found = columns_where([](const ColumnShape& column) { return !column.numbers; });
    std::erase_if(found, [&](std::size_t column) { return column <= words; });
    if (found.empty()) return std::nullopt;
    // A gloss or a part of speech may come first.
    const auto marked = std::find_if(found.begin(), found.end(),
                                     [&](std::size_t column) { return holds_transcriptions(column); });
    const std::size_t column = marked == found.end() ? found[0] : *marked;
    if (column != found[0] || (shape_.header && !(table_.keyed && shape_.columns.size() == 2)))
      context_.notice("took the pronunciations from column " + describe(column) + "; " +
                      option("sound-column") + " picks another");
    return column;
  }

  // Over columns of text, a heading in another language looks like any other word.
  void announce_doubtful_first_row(std::size_t words) const {
    const bool has_numbers = !columns_where([](const ColumnShape& column) { return column.numbers; }).empty();
    if (shape_.header || has_numbers || context_.sounds || shape_.columns.size() == 1) return;
    const std::string_view first = table_.cell(0, words);
    context_.notice("took " + in_quotes(first) + " (" + table_.where(0) +
                    ") for a word; if it is a heading, give " + option(context_.column_option(), first));
  }

  // A data frame's columns are often headed 0, 1, 2.
  void announce_numbered_heading(const std::string& asked, const char* name) const {
    const std::optional<std::size_t> taken = is_digits(asked) ? asked_column(asked) : std::nullopt;
    if (!taken || shape_.columns[*taken].heading == asked) return;
    if (columns_where([&](const ColumnShape& column) { return column.heading == asked; }).empty()) return;
    context_.notice(option(name, asked) + " counts from 1, so it took column " + describe(*taken) +
                    " and not the one headed " + asked);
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

  [[nodiscard]] bool holds_transcriptions(std::size_t column) const {
    std::size_t tried = 0;
    std::size_t found = 0;
    for (std::size_t row = shape_.first_row; row < table_.rows(); row += 1 + table_.rows() / 200, ++tried) {
      const std::string_view cell = table_.cell(row, column);
      found += cell.size() < max_word_bytes && (is_transcription(cell) || has_ipa(cell)) ? 1U : 0U;
    }
    return 2 * found > tried;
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
    std::uint64_t number = 0;
    if (std::from_chars(asked.data(), asked.data() + asked.size(), number).ptr ==
        asked.data() + asked.size()) {
      return number >= 1 && number <= shape_.columns.size()
                 ? std::optional(static_cast<std::size_t>(number - 1))
                 : std::nullopt;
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

  [[nodiscard]] std::optional<std::size_t> named_sound_column() const {
    if (context_.sound_column.empty()) {
      const std::vector<std::size_t> found = headed(Heading::sound);
      return found.empty() ? std::nullopt : std::optional(found[0]);
    }
    if (const auto asked = asked_column(context_.sound_column)) return asked;
    throw Failure(context_.name + " has no column " + in_quotes(context_.sound_column) + "; give " +
                  option("sound-column") + " a heading or a number");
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

  const Table& table_;
  const TableShape& shape_;
  const LayoutContext& context_;
};

}  // namespace

ColumnChoice choose_columns(const Table& table, const TableShape& shape, const LayoutContext& context) {
  const ColumnChooser chooser(table, shape, context);
  const std::size_t words = chooser.word_column();
  chooser.announce_numbered_heading(context.insists_on_column() ? context.column : "",
                                    context.column_option());
  chooser.announce_numbered_heading(context.frequency_column, "frequency-column");
  chooser.announce_numbered_heading(context.sound_column, "sound-column");
  return {words, chooser.frequency_column(words), chooser.sound_column(words)};
}

void announce_first_rows(const Table& table, const TableShape& shape, const LayoutContext& context,
                         std::optional<std::size_t> words) {
  const ColumnChooser chooser(table, shape, context);
  if (words) chooser.announce_doubtful_first_row(*words);
  chooser.announce_header();
}

}  // namespace wordgraph::detail
