#include "formats/rows/shape.hpp"

#include <map>

#include "formats/lines.hpp"
#include "text/typed_words.hpp"

namespace wordgraph::detail {
namespace {

// Rows may have been deleted from an index.
bool counts_up(std::span<const FileRow> sample, std::size_t column) {
  std::vector<double> numbers;
  for (const FileRow& row : sample.first(std::min<std::size_t>(sample.size(), 60))) {
    if (const std::optional<double> number = parse_number(row[column], '.')) numbers.push_back(*number);
  }
  std::size_t by_one = 0;
  for (std::size_t at = 1; at < numbers.size(); ++at) by_one += numbers[at] == numbers[at - 1] + 1 ? 1U : 0U;
  const bool only_rises = std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end();
  return by_one > 0 && 10 * by_one >= (only_rises && column == 0 ? 6 : 9) * (numbers.size() - 1) &&
         (column == 0 || numbers[0] <= 1);
}

}  // namespace

TableShape shape_of(std::span<const FileRow> sample, const FileRules& rules) {
  // "cold 5" and "ice cream 9": the longer rows hold phrases, not more columns.
  const auto is_counted = [](const FileRow& row) {
    return row.is_typed && is_number(row[0]) != is_number(row[row.width - 1]);
  };
  const auto short_rows =
      std::ranges::count_if(sample, [&](const FileRow& row) { return row.width == 2 && is_counted(row); });
  const bool has_phrases = most_of(sample, is_counted) && 4 * short_rows >= std::ssize(sample);
  struct Tally {
    std::size_t words, numbers, marks, values;
  };
  std::vector<Tally> tallies;
  std::map<std::size_t, std::size_t> widths;
  std::size_t rows = 0;
  for (const FileRow& row : sample) {
    if (row.width == 0 || (has_phrases && row.width > 2)) continue;
    ++rows;
    ++widths[row.width];
    tallies.resize(std::max(tallies.size(), row.width));
    for (std::size_t column = 0; column < row.width; ++column) {
      const std::string_view cell = row[column];
      const bool is_word =
          rules.any_chars ? !cell.empty() && cell.find(' ') > cell.size() : rules.segmenter.is_word(cell);
      Tally& tally = tallies[column];
      if (is_number(cell) || is_word) ++(is_number(cell) ? tally.numbers : tally.words);
      if (column == 0 && is_list_mark(cell)) ++tally.marks;
      if (!is_missing_value(cell)) ++tally.values;
    }
  }
  TableShape shape;
  for (const auto& [width, count] : widths) {
    if (shape.usual_width == 0 || count >= widths[shape.usual_width]) shape.usual_width = width;
  }
  shape.is_regular = 2 * widths[shape.usual_width] > rows;
  for (const Tally& tally : tallies) {
    const bool has_marks = 2 * tally.marks > rows && shape.usual_width > 1;
    const bool numbers = tally.numbers > 0 && 2 * tally.numbers >= tally.values && 4 * tally.numbers >= rows;
    shape.columns.push_back({.is_filled = tally.values + tally.words > 0,
                             .words = !numbers && !has_marks && 2 * tally.words > rows,
                             .numbers = numbers && !has_marks,
                             .is_index = has_marks || (numbers && counts_up(sample, shape.columns.size()))});
  }
  return shape;
}

std::vector<std::size_t> TableShape::columns_where(
    const std::function<bool(const ColumnShape&)>& test) const {
  std::vector<std::size_t> found;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (test(columns[column])) found.push_back(column);
  }
  return found;
}

bool is_missing_value(std::string_view cell) {
  const auto marks = {"", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "NULL", "None", "-", "?"};
  return std::ranges::find(marks, cell) != marks.end();
}

}  // namespace wordgraph::detail
