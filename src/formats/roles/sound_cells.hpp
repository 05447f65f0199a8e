#pragma once

#include <set>

#include "formats/roles/frequency_cells.hpp"
#include "text/phonemes.hpp"
#include "text/sound_symbols.hpp"
#include "text/transcriptions.hpp"

namespace wordgraph::detail {

// Whether a pronunciation follows its first cell.
inline bool holds_pronunciation(const FileRow& row) {
  std::size_t start = 1;
  while (is_number(row[start])) ++start;
  const std::string rest =
      row.is_typed || (row.line.find('\t') < row.line.size() && !is_number(row[row.width - 1]))
          ? row.rest(start)
          : "";
  return is_spoken(row[start]) || is_spoken(without_comment(rest));
}

// Where each row of a pronouncing dictionary has its pronunciation. That may have a cell for each phoneme,
// and may follow the numbers that Kaldi and the Montreal Forced Aligner write on some rows or on all.
class SoundCells {
 public:
  explicit SoundCells(const Rows& rows)
      : words(rows.column_of(word_role)), rows_(rows), sample_(rows.sample) {
    std::optional<std::size_t> named = rows.column_of(sound_role);
    if (!named && !words && rows.header.empty() && starts_with_phonemes()) {
      named = 0;
      rows.reading.notice("its lines start with phonemes, so each was read as a pronunciation alone; " +
                          option("column", "1") + " takes the first for a spelling");
    }
    std::vector<std::size_t> texts = rows.columns_where(&ColumnShape::is_text);
    if (!named) {
      words = words.value_or(texts.empty() ? 0 : texts[0]);
      follow_words(*words);
      return;
    }
    column = *named;
    is_split_ = has_cell_for_each_phoneme();
    std::erase_if(texts, [&](std::size_t other) { return other == column || (is_split_ && other > column); });
    if (!words && !texts.empty()) words = texts[0];
  }

  std::optional<std::size_t> words;  // Nothing if there are no spellings.
  std::size_t column = 0;            // Past the last if there are no pronunciations.
  Examples probabilities;

  [[nodiscard]] bool may_be_counts(std::size_t other) const {
    const bool is_skipped =
        std::ranges::any_of(sample_, [&](const FileRow& row) { return other <= start_in(row); });
    return other < column ||
           (follows_numbers_ && other == column ? !has_probabilities_ : !is_split_ && !is_skipped);
  }

  std::string of(const FileRow& row) {
    const std::size_t start = start_in(row);
    if (has_probabilities_ && start > column + glosses_) probabilities.note(row);
    if (is_split_) return row.is_typed ? std::string(without_comment(row.rest(start))) : row.rest(start);
    if (row.is_typed && !rows_.header.empty() && row.width > rows_.header.size())
      rows_.refuse(row, "spaces part both its phonemes and its columns; put tabs between the columns");
    // An apostrophe before SAMPA's @ is a mark of stress, unless the program has put it before spaced
    // phonemes.
    const std::string_view cell = row[start].find(' ') < row[start].size() || start >= row.width
                                      ? row[start]
                                      : trimmed(row.exact[start]);
    // Some marks of a missing value, such as "nan", are pronunciations too.
    return std::string(is_missing_value(cell) && cell != "nan" && cell != "null" ? "" : cell);
  }

 private:
  // Whether the "spellings" are the file's own phonemes. A letter's name starts with itself: "B B IY1".
  [[nodiscard]] bool starts_with_phonemes() const {
    std::set<std::string, std::less<>> inventory;
    for (const FileRow& row : sample_)
      for_each_part(row.rest(1), " ", [&](auto piece) { inventory.emplace(piece); });
    const auto starts_with_one = [&](const FileRow& row) {
      const std::string_view first = row[0];
      const std::string_view next = row[1].substr(0, row[1].find(' '));
      const bool has_same_case = ((traits_of(first) ^ traits_of(next)) & trait::capital) == 0;
      const bool is_letter = first.size() == 1 || is_arpabet_symbol(first);
      return first != next && (inventory.contains(first) || first.starts_with('/') ||
                               has_any(std::string(first), {"ˈ", "˥", "˦", "˧", "˨", "˩"}) ||
                               (is_letter ? has_same_case : has_ipa(first) && is_like_a_phoneme(first)));
    };
    return sample_.size() > 1 && !inventory.empty() && !rows_.columns[0].is_index &&
           4 * std::ranges::count_if(sample_, starts_with_one) >= 3 * std::ssize(sample_);
  }

  void follow_words(std::size_t spellings) {
    column = spellings + 1;
    follows_numbers_ = rows_.header.empty();
    const auto is_numbered = [&](const FileRow& row) { return start_in(row) > column; };
    // SAMPA has digits among its phonemes.
    const auto has_digit = [&](const FileRow& row) {
      return has_any(' ' + row.rest(start_in(row)) + ' ', {" 1 "});
    };
    if (10 * std::ranges::count_if(sample_, is_numbered) < 9 * std::ssize(sample_))
      lone_numbers_ = std::ranges::any_of(sample_, has_digit) ? "" : "1";
    has_probabilities_ = std::ranges::none_of(sample_, [&](const FileRow& row) {
      return is_numbered(row) && parse_number(row[column], row[column].starts_with("0,") ? ',' : '.') > 1;
    });
    while (!follows_numbers_ && column < rows_.columns.size() && !rows_.columns[column].is_text()) ++column;
    is_split_ = has_cell_for_each_phoneme();
    // A gloss or a part of speech may come first.
    for (std::size_t offset = 0; !is_split_ && column + offset < rows_.columns.size(); ++offset) {
      if (!most_of(sample_, [&](const FileRow& row) { return is_spoken(row[start_in(row) + offset]); }))
        continue;
      glosses_ = offset;
      break;
    }
    if (glosses_ > 0 || (rows_.header.size() > 2 && column < rows_.columns.size())) {
      rows_.reading.notice("took the pronunciations from column " + rows_.describe(column + glosses_) + "; " +
                           option("sound-column") + " picks another");
    }
  }

  [[nodiscard]] std::size_t start_in(const FileRow& row) const {
    std::size_t start = column;
    for (; follows_numbers_ && start + 1 < row.width && (row[start].empty() || is_number(row[start]));
         ++start) {
      const bool has_own_cell = row[row.width - 1].find(' ') != std::string_view::npos;
      if (row[start].size() == 1 && !has_own_cell && (start > column || lone_numbers_.find(row[start]) > 9))
        break;
    }
    return start + glosses_;
  }

  [[nodiscard]] bool has_cell_for_each_phoneme() const {
    const auto runs_on = [&](const FileRow& row) { return row.is_typed || row.width > rows_.header.size(); };
    if (!rows_.header.empty())
      return column + 1 == rows_.header.size() && std::ranges::any_of(sample_, runs_on);
    const auto length = [&](const FileRow& row) { return row.width - std::min(row.width, start_in(row)); };
    // "kæt cat" has a spelling too.
    const auto has_whole = [&](const FileRow& row) {
      return row.width == sample_[0].width && is_syllabic(row[column]) && row[column][0] != '/';
    };
    if (sample_[0].is_typed) return follows_numbers_ || !most_of(sample_, has_whole);
    std::size_t cells = 0;
    std::size_t symbols = 0;
    // Unlike other columns, those of phonemes end at different places.
    bool is_ragged = column == 0;
    for (const FileRow& row : sample_) {
      is_ragged = is_ragged || length(row) != length(sample_[0]) || length(row) > 2;
      for (std::size_t at = start_in(row); at < row.width; ++at, ++cells)
        symbols += is_like_a_phoneme(row[at]) ? 1U : 0U;
    }
    return is_ragged && 10 * symbols >= 9 * cells &&
           !most_of(sample_, [](const FileRow& row) { return is_number(row[row.width - 1]); });
  }

  const Rows& rows_;
  const std::vector<FileRow>& sample_;
  std::size_t glosses_ = 0;  // The cells that stand between the numbers and the pronunciation.
  std::string_view lone_numbers_ = "0123456789";  // The digits that are no phonemes where they come first.
  bool is_split_ = false;
  bool follows_numbers_ = false;
  bool has_probabilities_ = false;
};

}  // namespace wordgraph::detail
