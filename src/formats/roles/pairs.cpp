// Files of pairs, and tables of puzzles, which are pairs with more columns.
#include <cmath>

#include "formats/roles/pair_cells.hpp"
#include "formats/roles/readers.hpp"

namespace wordgraph::detail {

void read_pairs_file(const Reading& reading, std::size_t block_size,
                     const std::function<void(std::string_view begin, std::string_view target)>& visit) {
  Roles roles = pair_roles();
  roles.block_size = block_size;
  roles.keeps_quoted_empty_rows = true;
  Rows rows(reading, std::move(roles));
  PairCells cells(rows);
  if (rows.sample.empty() && !reading.input.table) reading.notice("holds no pair");
  Examples odd;
  rows.for_each([&](const FileRow& row) {
    const std::optional<TypedPair> pair = cells.of(row);
    if (pair && pair->is_odd) odd.note(row);
    if (pair) visit(pair->begin, pair->target);
  });
  if (odd.count > 0)
    reading.notice("kept " + odd.told("row", " without exactly two words") + reading.why_empty());
}

PuzzleTable read_puzzle_table(const Reading& reading) {
  using enum OwnCell::Format;
  Roles roles = pair_roles();
  for (const char* heading : {"|steps|", "|count|", "|ladder|", "|detours|", "|date|"})
    roles.all.push_back({Role::Holds::other, heading});
  roles.keeps_cells = roles.keeps_empty_rows = true;
  Rows rows(reading, roles);
  PairCells pairs(rows);
  std::vector<std::size_t> places = pairs.columns;
  while (places.size() < roles.all.size()) places.push_back(rows.column_of(places.size()).value_or(SIZE_MAX));
  const bool has_columns = pairs.has_more_columns || !rows.header.empty();
  const auto of_text = rows.separator() == '	' ? tsv : csv;
  const auto format = !rows.table ? of_text : rows.table->json.empty() ? other : json;
  const auto own = [&](std::string_view cell) {
    return OwnCell{std::string(format == csv ? unguarded(cell) : cell), format, std::string(cell)};
  };

  PuzzleTable table;
  Examples empty;
  for (const std::string& heading : rows.header) table.headings.push_back(own(heading));
  for (std::size_t role = 0; has_columns && role < places.size(); ++role) {
    if (places[role] != SIZE_MAX) table.fields[places[role]] = static_cast<PuzzleTable::Field>(role);
  }
  rows.for_each([&](const FileRow& row) {
    if (row.width == 0) return empty.note(row);
    if (empty.count > 0) reading.notice("skipped " + std::exchange(empty, {}).told("empty row"));
    const std::optional<TypedPair> pair = pairs.of(row);
    if (const auto rung = pair ? std::nullopt : printed_rung(row.line))
      table.entries.back().ladder.emplace_back(*rung);
    if (!pair) return;
    if (pair->begin.empty() || pair->target.empty())
      rows.refuse(row, "the row lacks its begin word or its target; fill it in or delete it");
    if (pair->is_odd && !has_columns)
      rows.refuse(row, in_quotes(row.rest()) + " is no puzzle; head two columns begin and target");
    // A spreadsheet may write 5 as 5.0 or 5,00.
    const std::string_view stated = pair->steps.empty() ? row[places[PuzzleTable::steps]] : pair->steps;
    const double steps = parse_number(stated, stated.find(',') < stated.size() ? ',' : '.').value_or(0);
    if (!stated.empty() && (steps < 1 || steps > 1e9 || steps != std::floor(steps)))
      rows.refuse(row, "steps are a whole number from 1, not " + in_quotes(stated));
    const auto date = has_columns ? row[places[PuzzleTable::date]] : row.line.substr(row.line.rfind(' ') + 1);
    table.entries.push_back(
        {reading.input.name() + ", " + row.where(), std::string(pair->begin), std::string(pair->target),
         stated.empty() ? std::nullopt : std::optional(static_cast<int>(steps)),
         typed_ladder(row[places[PuzzleTable::ladder]], reading.any_chars), parse_date(date)});
    std::vector<OwnCell>& cells = table.entries.back().cells;
    for (std::size_t at = 0; has_columns && at < row.exact.size(); ++at) {
      cells.push_back(own(row.exact[at]));
      if (format == json) cells.back().exact = rows.table->json[row.origin - 1][at];
    }
    if (has_columns && row.width > table.headings.size()) table.headings.resize(row.width);
  });
  for (PuzzleTable::Entry& entry : table.entries) entry.cells.resize(table.headings.size(), own(""));
  return table;
}

}  // namespace wordgraph::detail
