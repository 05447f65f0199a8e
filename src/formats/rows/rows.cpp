#include "formats/rows/rows.hpp"

#include "formats/json/json_table.hpp"

namespace wordgraph::detail {

Rows::Rows(const Reading& own, Roles own_roles, std::optional<std::string> own_text,
           std::shared_ptr<const Table> made)
    : reading(own), roles(std::move(own_roles)), table(made ? std::move(made) : own.input.table) {
  if (!table) open(std::move(own_text));
  take_sample();
  const bool is_keyed = table && table->headings;
  const Top top = is_keyed ? Top() : find_top(sample, reading, roles);
  first_row_ = top.titles + (top.has_header ? 1 : 0);
  const FileRow last = first_row_ > 0 ? sample[first_row_ - 1] : FileRow();
  sample.erase(sample.begin(), sample.begin() + static_cast<std::ptrdiff_t>(first_row_));
  static_cast<TableShape&>(*this) = shape_of(sample, reading);
  if (is_keyed) header = *table->headings;
  if (top.has_header) header.assign(last.exact.data(), last.exact.data() + last.width);
  // R writes no heading over its row numbers.
  if (top.has_header && last.width + 1 == usual_width && columns[0].is_index &&
      roles.all[0].is_named(last[0]))
    header.emplace(header.begin());
  columns.resize(std::max(columns.size(), header.size()));
  for (std::size_t at = 0; at < header.size(); ++at)
    columns[at].heading = last.has_guards ? unguarded(trimmed(header[at])) : trimmed(header[at]);
  const auto first = std::ranges::find_if(roles.all, [&](const Role& role) {
    return role.holds != Role::Holds::other && role.is_named(last[0]);
  });
  if (text) text->start_below(last.origin, header.size(), first == roles.all.end() ? nullptr : &*first);
}

void Rows::open(std::optional<std::string> start) {
  std::optional<TextSource> source;
  if (!start && roles.block_size == 0)
    start = reading.open().read_rest(roles.keeps_cells ? &line_ends_ : nullptr);
  if (!start) source.emplace(reading.open());
  std::string all = std::move(start).value_or("");
  while (source && !source->ended() && all.size() <= TextRows::max_streamed_row)
    all += source->read_block(roles.block_size);
  if (source && !source->ended() && looks_like_json(all)) all += source->read_rest();
  if (std::optional<Table> json = json_table(all, reading, roles)) {
    table = std::make_shared<Table>(std::move(*json));
    return;
  }
  Dialect dialect = dialect_of(all, reading, roles);
  dialect.line_ends = line_ends_;
  text.emplace(std::move(all), std::move(source), dialect, reading, roles);
}

void Rows::take_sample() {
  constexpr std::size_t head = 100;
  constexpr std::size_t shares = 400;
  constexpr std::size_t most_cells = 1U << 16U;  // In a row, and about in all.
  std::size_t cells = 0;
  FileRow row;
  for (std::size_t at = 0; sample.size() < 4 || cells < most_cells; ++at) {
    if (table ? at >= table->rows() : !text->next_at_hand(row)) return;
    if (table) table->fill(row, at);
    row.exact.resize(std::min(row.exact.size(), most_cells));
    row.measure();
    cells += sample.emplace_back(row).width;
    if (sample.size() < head || roles.keeps_cells) continue;
    if (text) text->skip_share(shares);
    if (table) at += table->rows() / shares;
  }
}

std::optional<std::size_t> Rows::asked_column(std::size_t role) const {
  const std::string& asked = roles.all[role].choice.asked;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (asked == std::to_string(column + 1) || roles.all[role].is_asked_as(columns[column].heading))
      return column;
  }
  return std::nullopt;
}

std::optional<std::size_t> Rows::column_of(std::size_t role) const {
  const Role& wanted = roles.all[role];
  const ColumnChoice& choice = wanted.choice;
  const std::optional<std::size_t> asked = choice.insists() ? asked_column(role) : std::nullopt;
  if (choice.insists() && !asked && !columns.empty()) {
    const Message lack = "has no column " + in_quotes(choice.asked) + " for " + option(choice.option);
    if (choice.force == ColumnChoice::Force::strict || columns.size() > 1)
      throw Failure(reading.input.name() + ' ' + lack + "; it has " + describe_all(choice.option));
    reading.notice(lack + ", and was read as a plain list");
  }
  // A data frame's columns are often headed 0, 1, 2. Between spaces, "Top words" can pass for a header.
  std::vector<std::size_t> found = columns_where([&](const ColumnShape& column) {
    const bool is_misplaced =
        separator() == Dialect::spaces && wanted.holds == Role::Holds::word && column.numbers;
    return asked ? column.heading == choice.asked || wanted.is_asked_as(column.heading)
                 : wanted.knows(column.heading) && !is_misplaced;
  });
  std::ranges::stable_sort(found, {},
                           [&](std::size_t column) { return wanted.rank_of(columns[column].heading); });
  const std::optional<std::size_t> best = asked || found.empty() ? asked : found[0];
  std::erase(found, best);
  if (!found.empty() && choice.option != nullptr) {
    reading.notice("took column " + describe(*best) + " and not " + describe(found[0]) + ", which " +
                   option(choice.option, std::to_string(found[0] + 1)) + " takes");
  }
  return best;
}

void Rows::for_each(const std::function<void(const FileRow&)>& visit) {
  FileRow row;
  for (std::size_t at = first_row_; table && at < table->rows(); ++at) {
    table->fill(row, at);
    visit(row);
  }
  while (text && text->next(row)) {
    // Files that were joined together repeat their header.
    if (row.width < 2 || !std::ranges::equal(header, std::span(row.exact).first(row.width))) visit(row);
  }
}

void Rows::refuse(const FileRow& row, const Message& cause) const {
  throw Failure(reading.input.name() + ", " + row.where() + ": " + cause);
}

std::string Rows::describe(std::size_t column) const {
  const std::string_view heading = columns[column].heading;
  return std::to_string(column + 1) + " (" +
         in_quotes(heading.empty() && !sample.empty() ? sample[0][column] : heading) + ")";
}

Message Rows::describe_all(const char* picked_by) const {
  constexpr std::size_t most = 40;
  Message all = columns.size() == 1 ? "only column " : "the columns ";
  for (std::size_t at = 0; at < std::min(columns.size(), most); ++at)
    all += (at > 0 ? ", " : "") +
           (picked_by ? option(picked_by, std::to_string(at + 1), describe(at)) : describe(at));
  if (columns.size() == 1 && !table) return all + "; " + option("separator") + " names a sign between cells";
  return all + (columns.size() > most ? " and more" : "");
}

}  // namespace wordgraph::detail
