// Separated text that is a table.
#include <algorithm>

#include "formats/advice.hpp"
#include "formats/layouts.hpp"
#include "formats/lines.hpp"
#include "formats/table/column_choice.hpp"
#include "formats/table/separated.hpp"
#include "formats/table/table_entries.hpp"
#include "formats/table/table_shape.hpp"

namespace wordgraph::detail {
namespace {

// A single column is a table only by its file name, its quotes, or a heading that --column names.
bool is_one_column_table(std::string_view text, const LayoutContext& context) {
  if (context.is_named_as_table()) return true;
  Lines lines(text);
  if (!lines.next_filled()) return false;
  if (context.insists_on_column() && context.column != "all" &&
      folded(trimmed(lines.line())) == folded(context.column))
    return true;
  std::size_t seen = 0;
  do {
    const std::string_view line = trimmed(lines.line());
    if (line.size() < 3 || line.front() != '"' || line.back() != '"') return false;
  } while (++seen < 20 && lines.next_filled());
  return true;
}

// Where every line is words, and some only one, the others are phrases and not rows.
bool is_list_of_phrases(const Table& table) {
  std::size_t lone = 0;
  std::size_t other = 0;
  for (std::size_t row = 0; row < table.rows(); row += 1 + table.rows() / 2000) {
    if (table.width(row) == 1) ++lone;
    if (!is_phrase(table.joined(row))) ++other;
  }
  const std::size_t sampled = table.rows() / (1 + table.rows() / 2000);
  return 50 * lone >= sampled && 10 * other <= sampled;
}

}  // namespace

std::optional<Entries> read_table_layout(std::string_view text, const LayoutContext& context) {
  const char separator = find_separator(text).value_or('\n');
  if (separator == '\n' && !is_one_column_table(text, context)) return std::nullopt;
  // In a dictionary, a quote is part of a word or a stress mark, and seldom closed.
  SplitRules rules{.quotes_span_lines =
                       separator != '\t' || !(context.sounds || looks_like_pronunciations(text))};
  Table table = split_rows(text, separator, rules);
  const TableShape shape = shape_of(table, context);
  if (separator == ' ' && context.column.empty()) {
    // Where phrases are entries, spaces make a table only beside numbers.
    const bool has_numbers = std::any_of(shape.columns.begin(), shape.columns.end(),
                                         [](const ColumnShape& c) { return c.numbers; });
    if (!has_numbers &&
        (context.any_chars || context.queries || (!shape.header && is_list_of_phrases(table))))
      return std::nullopt;
  }
  if (shape.header && (table.comments.count > 0 || context.keeps_empty_rows)) {
    rules.header = {table.origin(*shape.header), table.width(*shape.header)};
    rules.keeps_empty_rows = context.keeps_empty_rows;
    table = split_rows(text, separator, rules);
  }
  context.announce(table.comments);
  try {
    return table_entries(table, context);
  } catch (const NoWordColumn& failure) {
    const bool has_words =
        std::any_of(shape.columns.begin(), shape.columns.end(), [](const ColumnShape& c) { return c.words; });
    const Message pattern = has_words || context.role != Role::list ? Message() : pattern_for_lines(text);
    if (pattern.empty()) throw;
    throw NoWordColumn(context.name + " has no column of plain words" + pattern + ", or " + option("column") +
                       " names a column");
  }
}

}  // namespace wordgraph::detail
