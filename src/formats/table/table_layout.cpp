// Separated text that is a table.
#include <algorithm>

#include "formats/layouts.hpp"
#include "formats/lines.hpp"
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
  if (context.role == Role::list && context.column != "all" &&
      folded(trimmed(lines.line())) == folded(context.column))
    return true;
  std::size_t seen = 0;
  do {
    const std::string_view line = trimmed(lines.line());
    if (line.size() < 3 || line.front() != '"' || line.back() != '"') return false;
  } while (++seen < 20 && lines.next_filled());
  return true;
}

}  // namespace

std::optional<Entries> read_table_layout(std::string_view text, const LayoutContext& context) {
  const std::optional<char> separator = find_separator(text);
  if (!separator) {
    if (!is_one_column_table(text, context)) return std::nullopt;
    return table_entries(split_rows(text, '\n'), context);
  }
  const Table table = split_rows(text, *separator);
  if (*separator == ' ' && context.column.empty() && (context.any_chars || context.queries)) {
    // Here phrases are entries, so spaces make a table only beside numbers.
    const auto columns = shape_of(table, context).columns;
    if (std::none_of(columns.begin(), columns.end(), [](const ColumnShape& c) { return c.numbers; }))
      return std::nullopt;
  }
  return table_entries(table, context);
}

}  // namespace wordgraph::detail
