#include "formats/roles/pair_cells.hpp"
#include "formats/roles/readers.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::size_t whole_ladder_role = 2;

// A column headed ladder; or "Start,Step 1,Step 2,End", in that order wherever they stand; or the only one
// that has several words in a cell; or all that have text.
std::vector<std::size_t> ladder_columns(const Rows& rows) {
  if (const std::optional<std::size_t> whole = rows.column_of(whole_ladder_role)) return {*whole};
  const std::optional<std::size_t> begin = rows.column_of(begin_role);
  const std::optional<std::size_t> target = rows.column_of(target_role);
  std::vector<std::size_t> found(begin ? 1 : 0, begin.value_or(0));
  for (std::size_t at = 0; at < rows.header.size(); ++at) {
    const std::string& heading = rows.columns[at].heading;
    const bool is_numbered = !heading.empty() && is_digits(heading.substr(heading.size() - 1));
    if ((is_numbered || (begin && begin < at && at < target)) &&
        rows.has_numbers(at) == rows.has_numbers(begin.value_or(at)))
      found.push_back(at);
  }
  if (target) found.push_back(*target);
  if (!found.empty() || rows.sample[0].is_typed) return found;
  found = rows.columns_where(&ColumnShape::is_text);
  const auto holds_ladders = [&](std::size_t at) {
    return !rows.reading.any_chars && rows.is_regular && most_of(rows.sample, [&](const FileRow& row) {
      const std::vector<std::string> words = typed_ladder(row[at], false);
      return words.size() > 1 && std::ranges::none_of(words, is_digits);
    });
  };
  if (std::ranges::count_if(found, holds_ladders) == 1) std::erase_if(found, std::not_fn(holds_ladders));
  return found;
}

}  // namespace

std::vector<TypedLadder> read_ladders(const Reading& reading,
                                      const std::function<bool(const std::vector<std::string>&)>& is_legal) {
  Roles roles = pair_roles();
  roles.all.push_back({Role::Holds::text, "|ladder|ladders|chain|"});
  roles.all.push_back({Role::Holds::word, "|step 1|step1|word 1|word1|rung 1|"});
  roles.is_data = [&](const FileRow& row, std::size_t named) {
    return printed_puzzle(row.line) || (named < 2 && is_legal(typed_ladder(row.rest(), reading.any_chars)));
  };
  Rows rows(reading, roles);
  if (rows.sample.empty()) return {};
  const bool is_printed = printed_puzzle(rows.sample[0].line).has_value();
  const std::vector<std::size_t> columns = ladder_columns(rows);
  const bool is_only_ends = is_printed || (columns.size() == 2 && rows.column_of(target_role));
  // A ladder may run on past the last column.
  const bool runs_on = columns.empty() ||
                       columns.back() + 1 == (rows.header.empty() ? rows.columns.size() : rows.header.size());
  std::vector<TypedLadder> ladders;
  rows.for_each([&](const FileRow& row) {
    if (const auto rung = is_printed ? printed_rung(row.line) : std::nullopt)
      return ladders.back().words.push_back(std::string(*rung));
    if (row.width == 0 || (is_printed && !printed_puzzle(row.line))) return;
    std::string text = columns.empty() ? row.rest() : "";
    for (const std::size_t at : columns) {
      const std::string cell = runs_on && at == columns.back() ? row.rest(at) : std::string(row[at]);
      text += (text.empty() || cell.empty() ? "" : " → ") + cell;
    }
    ladders.push_back({reading.input.name() + ", " + row.where(),
                       typed_ladder(is_printed ? "" : text, reading.any_chars), is_only_ends});
  });
  return ladders;
}

}  // namespace wordgraph::detail
