#include "commands/puzzle/setters_table.hpp"

#include <set>

#include "commands/results/query_columns.hpp"
#include "formats/rows/shape.hpp"
#include "ladders/explained.hpp"
#include "text/dates.hpp"
#include "words/list_data.hpp"

namespace wordgraph::detail {
namespace {

using Field = PuzzleTable::Field;
using Change = RenewedPuzzle::Change;

// The program's cells for one row, by Field.
struct PuzzleCells {
  std::string date;
  std::array<Cell, 7> cells;

  explicit PuzzleCells(const Puzzle& puzzle) : date(puzzle.date ? date_text(*puzzle.date) : "") {
    const Ladder& ladder = puzzle.ladder;
    if (!ladder.empty())
      cells = {ladder.front(), ladder.back(), ladder.size() - 1, {}, ladder, puzzle.detours};
    if (!puzzle.count.empty()) cells[Field::count] = puzzle.count;
    if (puzzle.date) cells[Field::date] = date;
  }

  void take_published(const PuzzleTable& table, const PuzzleTable::Entry& entry) {
    cells[Field::begin] = entry.begin;
    cells[Field::target] = entry.target;
    if (entry.steps) cells[Field::steps] = entry.steps;
    for (const auto& [column, field] : table.fields) {
      const std::string_view text = trimmed(entry.cells[column].text);
      const double number = parse_number(text, '.').value_or(-1);
      if (field == Field::count && is_digits(text)) cells[field] = text;
      if (field == Field::detours && number >= 0 && number < 1e9) cells[field] = static_cast<int>(number);
    }
  }
};

// Its ends or its words may have changed since, and words with spaces or signs cannot be told apart.
bool is_ladder(const PuzzleTable::Entry& entry, std::string_view text, const WordGraph& graph) {
  const Ladder& ladder = entry.ladder;
  const bool has_ends = text.starts_with(entry.begin) && text.ends_with(entry.target);
  if (has_ends && (Access::data(graph.list()).options.any_chars || entry.steps == std::ssize(ladder) - 1))
    return true;
  return has_a_move(graph, ladder);
}

}  // namespace

const Columns& puzzle_columns() {
  using enum CellType;
  static const Columns all{begin_column,
                           target_column,
                           {"steps", integer, "Par: the fewest moves in the whole list."},
                           count_column,
                           {"ladder", words, "An answer of common words."},
                           {"detours", integer, "The steps beyond those needed if every string were a word."},
                           {"date", text, "With --start, the puzzle's day."}};
  return all;
}

SettersTable::SettersTable(PuzzleTable kept, const WordGraph& graph, bool has_start)
    : kept_(std::move(kept)), has_start_(has_start) {
  for (const PuzzleTable::Entry& entry : kept_.entries) {
    refuse_text(entry, graph);
    earlier_.push_back({entry.begin, entry.target, entry.steps, entry.ladder, entry.date});
  }
  refuse_other_dates();
  // Keys in JSON and in a data frame must differ.
  std::set<std::string_view> taken;
  for (const Column& column : puzzle_columns()) taken.insert(column.name);
  for (std::size_t at = 0; at < kept_.headings.size(); ++at) {
    if (const auto field = kept_.fields.find(at); field != kept_.fields.end()) {
      taken.insert(kept_.headings[at].text);
      const Column& column = puzzle_columns()[field->second];
      columns_.push_back(is_own(at) ? Column{kept_.headings[at].text, column.type, {}, &kept_.headings[at]}
                                    : column);
      continue;
    }
    std::string& name = names_.emplace_back(kept_.headings[at].text);
    if (name.empty()) name = "column_" + std::to_string(at + 1);
    while (taken.contains(name)) name += '_' + std::to_string(at + 1);
    taken.insert(name);
    columns_.push_back({.name = name, .type = CellType::text, .own_heading = &kept_.headings[at]});
  }
  const bool has_dates = has_start || (!earlier_.empty() && earlier_[0].date);
  for (std::size_t field = 0; field < Field::date + (has_dates ? 1U : 0U); ++field) {
    if (has(static_cast<Field>(field))) continue;
    kept_.fields[columns_.size()] = static_cast<Field>(field);
    columns_.push_back(puzzle_columns()[field]);
  }
  for (PuzzleTable::Entry& entry : kept_.entries) entry.cells.resize(columns_.size());
}

// The dates are the setter's too, and the program only adds those that are missing.
bool SettersTable::is_own(std::size_t column) const {
  const auto field = kept_.fields.find(column);
  return field == kept_.fields.end() || field->second == Field::date;
}

bool SettersTable::has(Field field) const {
  return std::ranges::any_of(kept_.fields, [&](const auto& placed) { return placed.second == field; });
}

// Otherwise the published days would be dated anew, and could change.
void SettersTable::refuse_other_dates() const {
  for (std::size_t at = 0;
       has_start_ && !has(Field::date) && !kept_.entries.empty() && at < kept_.headings.size(); ++at) {
    if (!parse_date(trimmed(kept_.entries[0].cells[at].text))) continue;
    throw Failure(kept_.entries[0].where + ": " + option("start") +
                  " goes by the column date; give the column " + in_quotes(kept_.headings[at].text) +
                  " that heading if it has the puzzles' days, or else add an empty one");
  }
}

void SettersTable::refuse_text(const PuzzleTable::Entry& entry, const WordGraph& graph) const {
  for (const auto& [column, field] : kept_.fields) {
    const std::string_view text = trimmed(entry.cells[column].text);
    if (is_missing_value(text)) continue;
    if (field == Field::date && has_start_ && !entry.date) {
      throw Failure(entry.where + ": " + option("start") +
                    " needs dates with the year first, as 2027-01-31, not " + in_quotes(text) +
                    "; give the column that format in your spreadsheet");
    }
    // The program writes no counts without steps or ladders, and no capitals.
    const bool is_foreign = !has(Field::ladder) && (!has(Field::steps) || kept_.headings[column].text !=
                                                                              puzzle_columns()[field].name);
    const bool is_numeric = field == Field::count || field == Field::detours;
    if (field == Field::ladder ? !is_ladder(entry, text, graph)
                               : is_numeric && (is_foreign || !is_number(text))) {
      throw Failure(entry.where + ": the program fills the column " +
                    std::string(puzzle_columns()[field].name) + ", and would overwrite " + in_quotes(text) +
                    "; give that column another heading");
    }
  }
}

void SettersTable::write(const std::vector<RenewedPuzzle>& rows, Shape shape, Sink& sink) const {
  const bool has_own = std::ranges::any_of(
      columns_, [](const Column& column) { return column.own_heading != nullptr || column.name == "date"; });
  const auto dropped = std::ranges::find(rows, Change::dropped, &RenewedPuzzle::change);
  if (has_own && dropped != rows.end()) {
    throw Failure(kept_.entries[static_cast<std::size_t>(dropped - rows.begin())].where +
                  ": no other puzzle has its steps, and its other cells would be lost; change its steps, or "
                  "delete the row");
  }
  shape.columns = columns_;
  sink.start(std::move(shape), {});
  for (std::size_t at = 0; at < rows.size(); ++at) {
    if (rows[at].change == Change::dropped) continue;
    PuzzleCells filled(rows[at].puzzle);
    std::vector<Cell> cells(columns_.size());
    std::vector<const OwnCell*> originals(columns_.size());
    const bool is_published = rows[at].change == Change::published;
    if (is_published) filled.take_published(kept_, kept_.entries[at]);
    for (const auto& [column, field] : kept_.fields) cells[column] = filled.cells[field];
    for (std::size_t column = 0; at < kept_.entries.size() && column < kept_.headings.size(); ++column) {
      const OwnCell& own = kept_.entries[at].cells[column];
      const bool lacks_date = has_start_ && kept_.fields.contains(column) && !kept_.entries[at].date;
      if (is_own(column) ? lacks_date : !is_published) continue;
      originals[column] = &own;
      if (is_own(column)) cells[column] = Cell::unless_empty(own.text);
    }
    sink.add(cells, originals);
  }
  sink.finish();
}

}  // namespace wordgraph::detail
