// Files of pairs, and tables of puzzles, which are pairs with more columns.
#include <cmath>

#include "formats/roles/pair_cells.hpp"
#include "formats/roles/readers.hpp"

namespace wordgraph::detail {

void read_pairs_file(const Reading& reading, std::size_t block_size,
                     const std::function<void(std::string_view begin, std::string_view target)>& visit) {
  Roles roles = pair_roles();
  roles.block_size = block_size;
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
  enum { steps_role = 2, ladder_role };
  Roles roles = pair_roles();
  for (const char* heading : {"|steps|", "|ladder|", "|count|", "|detours|"})
    roles.all.push_back({Role::Holds::other, heading});
  roles.keeps_cells = true;
  Rows rows(reading, roles);
  PairCells pairs(rows);
  std::vector<std::size_t> places = pairs.columns;
  for (std::size_t role = steps_role; role < roles.all.size(); ++role)
    places.push_back(rows.column_of(role).value_or(SIZE_MAX));
  const bool has_columns = pairs.has_more_columns || !rows.header.empty();
  const auto is_own = [&](std::size_t column) {
    return has_columns && std::ranges::count(places, column) == 0;
  };

  PuzzleTable table;
  std::size_t width = rows.header.size();
  rows.for_each([&](const FileRow& row) {
    const std::optional<TypedPair> pair = row.width == 0 ? std::nullopt : pairs.of(row);
    if (const auto rung = pair ? std::nullopt : printed_rung(row.line))
      table.entries.back().ladder.emplace_back(*rung);
    if (!pair) return;
    if (pair->begin.empty() || pair->target.empty())
      rows.refuse(row, "the row lacks its begin word or its target; fill it in or delete it");
    if (pair->is_odd && !has_columns)
      rows.refuse(row, in_quotes(row.rest()) + " is no puzzle; head two columns begin and target");
    // A spreadsheet may write 5 as 5.0 or 5,00.
    const std::string_view stated = pair->steps.empty() ? row[places[steps_role]] : pair->steps;
    const double steps = parse_number(stated, stated.find(',') < stated.size() ? ',' : '.').value_or(0);
    if (!stated.empty() && (steps < 1 || steps > 1e9 || steps != std::floor(steps)))
      rows.refuse(row, "steps are a whole number from 1, not " + in_quotes(stated));
    table.entries.push_back({std::string(pair->begin), std::string(pair->target),
                             stated.empty() ? std::nullopt : std::optional(static_cast<int>(steps)),
                             typed_ladder(row[places[ladder_role]], reading.any_chars)});
    width = std::max(width, row.width);
    for (std::size_t column = 0; column < row.width; ++column) {
      if (is_own(column)) table.entries.back().own_cells.emplace_back(row[column]);
    }
  });
  for (std::size_t column = 0; column < width; ++column) {
    std::string heading = column < rows.header.size() ? rows.columns[column].heading : "";
    const bool is_repeat =
        std::ranges::count(table.own_headings, heading) > 0 || roles.all[steps_role].knows(heading);
    if (heading.empty() || is_repeat)
      heading += (heading.empty() ? "column_" : "_") + std::to_string(column + 1);
    if (is_own(column)) table.own_headings.push_back(heading);
  }
  return table;
}

}  // namespace wordgraph::detail
