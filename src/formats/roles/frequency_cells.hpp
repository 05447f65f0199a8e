#pragma once

#include <cmath>

#include "formats/entries.hpp"
#include "formats/rows/rows.hpp"

namespace wordgraph::detail {

enum WordListRole { word_role, frequency_role, sound_role, index_role };

inline bool has_any(const std::string& text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return text.find(part) < text.size(); });
}

// Finds a table's frequencies and gathers them, and then settles their decimal mark.
class FrequencyCells {
 public:
  // Numbers are frequencies by the option, under a heading that says so, or without a header. With
  // `is_promised`, so is the only column of them. Any others get a notice.
  FrequencyCells(const Rows& rows, const std::function<bool(std::size_t column)>& may_count, bool is_promised)
      : rows_(rows) {
    const ColumnChoice& choice = rows.roles.all[frequency_role].choice;
    if (choice.asked == "none" || (column_ = rows.column_of(frequency_role))) return;
    std::vector<std::size_t> found = rows.columns_where([&](const ColumnShape& column) {
      return column.numbers && !column.is_index && !rows.roles.all[index_role].knows(column.heading);
    });
    std::erase_if(found, std::not_fn(may_count));
    if (found.empty()) return;
    // "Log_Freq_HAL", but no "letter_count". A data frame without headings has numbers for them.
    const auto is_likely = [&](std::size_t column) {
      const std::string key = key_of(column);
      return key.empty() || key == std::to_string(column) || (is_promised && found.size() == 1) ||
             (has_any(key, {"freq", "fréq", "frecuen", "frekw", "häufig", "частот", "빈도", "zipf", "lg10wf",
                            "subtlwf", "occurr", "million"}) &&
              !has_any(key, {"rank", "rang", "neighbo", "bigram"}));
    };
    const auto unlikely = std::stable_partition(found.begin(), found.end(), is_likely);
    const Message cure = choice.option == nullptr
                             ? "head it count"
                             : "give " + option(choice.option, std::to_string(found[0] + 1));
    if (unlikely - found.begin() == 1) column_ = found[0];
    rows.reading.notice(
        !column_
            ? "took no numbers for frequencies; if column " + rows.describe(found[0]) + " holds them, " + cure
            : routine("took column " + rows.describe(found[0]) + " for frequencies",
                      (choice.option == nullptr ? Message()
                                                : "; " + option(choice.option) + " names another, or none")));
  }

  void add(const FileRow& row, bool has_none) {
    if (!column_) return;
    const bool is_last = *column_ + 1 == (rows_.header.empty() ? rows_.usual_width : rows_.header.size());
    if (is_last && rows_.separator() == ',' && is_number(row[*column_ + 1]))
      rows_.refuse(row,
                   in_quotes(row.line) + " has a cell too many; put a number that holds a comma in quotes");
    const std::string_view cell = has_none ? "" : row[*column_];
    const std::optional<double> with_point = parse_number(cell, '.');
    const std::optional<double> with_comma = is_digits(cell) ? with_point : parse_number(cell, ',');
    numbers_[0].push_back(with_point.value_or(no_frequency));
    numbers_[1].push_back(with_comma.value_or(no_frequency));
    lead_of_points_ += (with_point ? 1 : 0) - (with_comma ? 1 : 0);
    has_unmarked_ = has_unmarked_ || (with_point && with_point == with_comma);
    if (with_point && with_comma && with_point != with_comma && (doubtful_.empty() || cell.ends_with('0')))
      doubtful_ = cell;
    if (!with_point && !with_comma && !has_none) unreadable_.note(row);
    may_be_total_ = is_total_label(row[0]) || is_total_label(row[1]);
  }

  // They have an entry for each row. A last row of totals goes.
  void give_to(Entries& entries) {
    if (!column_) return;
    const std::vector<double>& all = entries.frequencies = std::move(numbers_[has_decimal_commas() ? 1 : 0]);
    // "Lg10WF" and "log_freq", but no "logins".
    const std::string key = '_' + key_of(*column_) + '_';
    entries.has_logarithms =
        has_any(key, {"zipf", "lg10", "log10", "_lg_", "_log_", "_log ", "_log.", "_log-", "log(", "(log",
                      "logfreq", "logcount", "lgfreq", "lgsubtl"});
    double rest = 0;
    for (std::size_t at = 0; may_be_total_ && at + 1 < all.size(); ++at)
      rest += std::isnan(all[at]) ? 0 : all[at];
    if (may_be_total_ && all.size() > 2 && std::abs(rest - all.back()) <= 1e-6 * std::abs(rest)) {
      rows_.reading.notice("skipped " + entries.where(all.size() - 1) + ", which adds up the others");
      entries.drop_last();
    }
    if (unreadable_.count > 0)
      rows_.reading.notice("counted as the rarest " + unreadable_.told("row", " with no readable frequency"));
  }

 private:
  [[nodiscard]] std::string key_of(std::size_t column) const {
    const std::string& heading = rows_.columns[column].heading;
    return heading.size() > max_letters ? "…" : folded(heading);
  }

  static bool is_total_label(std::string_view cell) {
    const bool may_be = cell.size() <= 6 && cell.find_first_of("tTsS") == 0;
    return may_be && has_any('|' + folded(cell) + '|', {"|total|", "|totals|", "|sum|"});
  }

  // Numbers that can be read only one way decide for those, like 1.234, that can be read both ways.
  [[nodiscard]] bool has_decimal_commas() const {
    if (lead_of_points_ != 0 || doubtful_.empty() || rows_.table) return lead_of_points_ < 0;
    const bool has_comma = doubtful_.find(',') < doubtful_.size();
    // Whatever writes 850 without decimals would not write 4.3 as 4.300.
    const bool are_decimal =
        has_unmarked_ && doubtful_.ends_with('0') ? !has_comma : rows_.separator() == ';';
    rows_.reading.notice(std::string("took the ") + (has_comma ? "comma" : "point") + " in " +
                         in_quotes(doubtful_) + " for " +
                         (has_comma == are_decimal ? "a decimal mark" : "a thousands separator"));
    return are_decimal;
  }

  const Rows& rows_;
  std::optional<std::size_t> column_;
  std::array<std::vector<double>, 2> numbers_;  // Read with a decimal point, and with a comma.
  std::ptrdiff_t lead_of_points_ = 0;
  std::string doubtful_;
  bool has_unmarked_ = false;
  bool may_be_total_ = false;
  Examples unreadable_;
};

}  // namespace wordgraph::detail
