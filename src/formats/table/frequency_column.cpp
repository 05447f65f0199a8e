#include "formats/table/frequency_column.hpp"

#include <cmath>

#include "formats/numbers.hpp"

namespace wordgraph::detail {

// Numbers that can be read only one way decide for those, like 1.234, that can be read both ways.
char decimal_mark(const Table& table, std::size_t first_row, std::size_t column,
                  const LayoutContext& context) {
  std::size_t points = 0;
  std::size_t commas = 0;
  bool has_unmarked = false;
  std::optional<std::size_t> doubtful;
  for (std::size_t row = first_row; row < table.rows(); ++row) {
    const std::string_view cell = table.cell(row, column);
    if (cell.find_first_of(".,") == std::string_view::npos) {
      has_unmarked = has_unmarked || is_number(cell);
      continue;
    }
    const bool with_point = parse_number(cell, '.').has_value();
    const bool with_comma = parse_number(cell, ',').has_value();
    if (with_point != with_comma) ++(with_point ? points : commas);
    if (with_point && with_comma && (!doubtful || cell.ends_with('0'))) doubtful = row;
  }
  if (points != commas) return points > commas ? '.' : ',';
  char mark = table.separator == ';' ? ',' : '.';
  if (!doubtful || table.separator == 0) return mark;

  const std::string_view cell = table.cell(*doubtful, column);
  const bool has_point = cell.find('.') != std::string_view::npos;
  // Whatever writes 850 without decimals would not write 4.3 as 4.300.
  if (has_unmarked && cell.ends_with('0')) mark = has_point ? ',' : '.';
  context.notice(std::string("took the ") + (has_point ? "point" : "comma") + " in " + in_quotes(cell) +
                 " (" + table.where(*doubtful) + ") for " +
                 (has_point == (mark == '.') ? "a decimal mark" : "a thousands separator"));
  return mark;
}

bool ends_in_a_total(const Table& table, std::size_t first_row, std::size_t column, char mark) {
  const std::size_t last = table.rows() - 1;
  const std::optional<double> claimed = parse_number(table.cell(last, column), mark);
  bool labelled = false;
  for (std::size_t index = 0; index < table.width(last); ++index) {
    const std::string label = table.cell(last, index).size() < 16 ? folded(table.cell(last, index)) : "";
    labelled = labelled || label == "total" || label == "totals" || label == "sum";
  }
  if (!labelled || !claimed || last < first_row + 2) return false;
  double sum = 0;
  for (std::size_t row = first_row; row < last; ++row)
    sum += parse_number(table.cell(row, column), mark).value_or(0);
  return std::abs(sum - *claimed) <= 1e-6 * std::abs(sum);
}

}  // namespace wordgraph::detail
