#pragma once

#include "formats/roles/sound_cells.hpp"
#include "text/typed_words.hpp"

namespace wordgraph::detail {

// Where the words of a list of spellings stand: in one column, in each cell, or else on each line. It goes by
// the option, the headings or the cells, with a notice for each guess, and throws Error if it cannot tell.
class WordPlace {
 public:
  WordPlace(const Rows& rows, bool is_of_questions)
      : rows_(rows), reading_(rows.reading), choice_(rows.roles.all[word_role].choice) {
    is_each_cell = choice_.asked == "all" && rows.columns.size() > 1;
    if (is_each_cell) return;
    column = choice_.asked == "all" ? 0 : rows.column_of(word_role);
    if (rows.text && rows.separator() == Dialect::none) column.reset();
    if (!is_of_questions && choice_.asked.empty() && looks_like_pronunciations()) take_spellings();
    if (!column && rows.text && is_typed(is_of_questions)) return;
    if (!column) column = guess();
    announce_doubts(*column);
  }

  std::optional<std::size_t> column;
  bool is_each_cell = false;

 private:
  [[nodiscard]] bool looks_like_pronunciations() const {
    const auto is_named = [&](const ColumnShape& one) {
      return rows_.roles.all[sound_role].knows(one.heading);
    };
    const auto is_entry = [](const FileRow& row) {
      return !is_list_mark(row[0]) && holds_pronunciation(row);
    };
    return rows_.columns.size() > 1 && (std::ranges::any_of(rows_.columns, is_named) ||
                                        (rows_.sample.size() > 1 && most_of(rows_.sample, is_entry)));
  }

  void take_spellings() {
    const bool is_list = !reading_.decoding.is_companion;
    const Message hint = "looks like a pronouncing dictionary" +
                         (is_list ? "; " + option("sounds") + " makes its phonemes the letters"
                                  : ", so only its spellings were taken");
    if (is_list && !column && rows_.columns_where(&ColumnShape::words).size() != 1)
      throw Failure(reading_.input.name() + ' ' + hint + ", and " + option("column", "1") +
                    " reads its spellings");
    reading_.notice(hint);
    if (!is_list) column = column.value_or(0);
  }

  // Whether the rows are no table's.
  bool is_typed(bool is_of_questions) {
    const std::vector<FileRow>& sample = rows_.sample;
    if (rows_.separator() == Dialect::none || !rows_.header.empty())
      return rows_.separator() == Dialect::none;
    const bool splits_lines = is_of_questions && !reading_.any_chars;
    const std::size_t numbers = rows_.columns_where(&ColumnShape::numbers).size();
    const bool has_bullets = rows_.columns[0].is_index && !rows_.columns[0].numbers;
    // "cold 12" is what is left of a table.
    const bool is_one_line = sample.size() == 1 && numbers + 1 != sample[0].width && !has_bullets;
    is_each_cell = is_one_line && !splits_lines;
    if (is_one_line || rows_.usual_width == 1 || numbers > 0) return is_one_line || numbers == 0;
    if (has_bullets && (sample[0].is_typed || rows_.usual_width == 2)) return true;
    // Where every line is words, and some only one, the others are phrases.
    const auto lone = std::ranges::count(sample, 1U, &FileRow::width);
    const auto phrases =
        std::ranges::count_if(sample, [](const FileRow& row) { return is_phrase(trimmed(row.line)); });
    if (sample[0].is_typed)
      return reading_.any_chars || is_of_questions ||
             (50 * lone >= std::ssize(sample) && 10 * phrases >= 9 * std::ssize(sample));
    const auto is_of_words = [](const FileRow& row) { return typed_words(row.line).size() == row.width; };
    return splits_lines && !reading_.is_named_as_table() && rows_.separator() != '\t' &&
           std::ranges::all_of(sample, is_of_words);
  }

  [[nodiscard]] std::size_t guess() const {
    const std::vector<std::size_t> filled = rows_.columns_where(&ColumnShape::is_filled);
    if (filled.size() <= 1) return filled.empty() ? 0 : filled[0];
    const std::vector<std::size_t> found = rows_.columns_where(&ColumnShape::words);
    const Message name = option(choice_.option);
    if (found.size() == 1)
      reading_.notice(routine("took column " + rows_.describe(found[0]) + " for the words",
                              "; " + name + " picks another"));
    if (const auto chosen = found.size() == 1 ? found[0] : rows_.asked_column(word_role)) return *chosen;
    const bool may_be_phrases = rows_.sample[0].is_typed && !found.empty();
    rows_.refuse(
        rows_.sample[0],
        "cannot tell which of " + rows_.describe_all(choice_.option) + " holds the words; give " + name +
            " a heading, a number or all" +
            (may_be_phrases ? "; if each line is one phrase, give " + option("any-chars") : Message()) +
            (found.empty() && !reading_.decoding.is_companion ? ", or a " + option("pattern") : Message()));
  }

  // Over columns of text, a heading in another language looks like any other word, and a grid like a table.
  void announce_doubts(std::size_t taken) const {
    if (rows_.has_numbers() || rows_.columns.size() == 1 || rows_.table) return;
    const std::string_view first = rows_.sample[0][taken];
    const std::size_t words = rows_.columns_where(&ColumnShape::words).size();
    if (rows_.header.empty()) {
      reading_.notice("took " + in_quotes(first) + " for a word; if it is a heading, give " +
                      option(choice_.option, first));
    } else if (!choice_.insists() && words > 1 &&
               words == rows_.columns_where(&ColumnShape::is_filled).size()) {
      reading_.notice("read only column " + rows_.describe(taken) + "; " + option(choice_.option, "all") +
                      " reads the words of the others too");
    }
  }

  const Rows& rows_;
  const Reading& reading_;
  const ColumnChoice& choice_;
};

}  // namespace wordgraph::detail
