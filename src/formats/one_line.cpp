// All the words on one line, between commas or spaces.
#include "formats/headings.hpp"
#include "formats/layouts.hpp"
#include "formats/lines.hpp"
#include "formats/numbers.hpp"
#include "formats/table/separated.hpp"

namespace wordgraph::detail {

std::optional<Entries> read_one_line_layout(std::string_view text, const LayoutContext& context) {
  Lines lines(text);
  if (context.sounds || !lines.next_filled()) return std::nullopt;
  Entries entries;
  if (Lines(lines.rest()).next_filled()) {
    // A title may stand above a line of commas. It is skipped, with a notice, as any phrase is.
    const std::string_view title = trimmed(lines.line());
    if (title.find(' ') == std::string_view::npos || title.find_first_of("\t;,") != std::string_view::npos)
      return std::nullopt;
    entries.add(title, lines.number());
    lines.next_filled();
    if (lines.line().find(',') == std::string_view::npos || Lines(lines.rest()).next_filled())
      return std::nullopt;
  }
  const std::optional<char> separator = find_separator(lines.line());
  if (!separator) return std::nullopt;
  const Table table = split_rows(lines.line(), *separator, {.lines_before = lines.number() - 1});
  if (table.rows() == 0) return std::nullopt;

  std::size_t numbers = 0;
  std::size_t headings = 0;
  bool names_targets = false;
  for (std::size_t column = 0; column < table.width(0); ++column) {
    if (is_number(table.cell(0, column))) ++numbers;
    const Heading heading = heading_of(table.cell(0, column));
    if (heading != Heading::none) ++headings;
    names_targets = names_targets || heading == Heading::stimulus || heading == Heading::target ||
                    heading == Heading::word ||
                    (!context.target_column.empty() && table.cell(0, column) == context.target_column);
  }
  // "cold 12" and "word,count" are what is left of a table.
  const bool one_row = numbers > 0 && numbers + 1 == table.width(0);
  const bool named_table = context.is_named_as_table();
  if (one_row || (named_table && (headings >= 2 || (context.queries && names_targets)))) return std::nullopt;

  for (std::size_t column = 0; column < table.width(0); ++column) {
    std::string_view cell = table.cell(0, column);
    if (cell.size() > 2 && cell.front() == '\'' && cell.back() == '\'')
      cell = cell.substr(1, cell.size() - 2);
    if (!cell.empty()) entries.add(cell, lines.number());
  }
  entries.before = R"((?<![^\s,;"']))";
  entries.after = R"((?![^\s,;"']))";
  return entries;
}

}  // namespace wordgraph::detail
