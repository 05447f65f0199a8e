#include "formats/roles/pair_cells.hpp"
#include "formats/roles/readers.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::size_t whole_ladder_role = 2;

std::string_view without_number(std::string_view heading) {
  return heading.substr(0, heading.find_last_not_of("0123456789") + 1);
}

// "Start,Step 1,Step 2,End", in that order wherever they stand. An end may have any heading if it adjoins.
std::vector<std::size_t> rung_columns(const Rows& rows) {
  const auto heading = [&](std::size_t at) { return std::string_view(rows.columns[at].heading); };
  const auto is_numbered = [&](std::size_t at) { return without_number(heading(at)) != heading(at); };
  std::optional<std::size_t> begin = rows.column_of(begin_role);
  std::optional<std::size_t> target = rows.column_of(target_role);
  if (target && is_numbered(*target)) target.reset();
  std::vector<std::size_t> found;
  for (std::size_t at = 0; at < rows.header.size(); ++at) {
    const bool is_next = is_numbered(at) &&
                         (found.empty() || without_number(heading(at)) == without_number(heading(found[0])));
    if (at != begin && (is_next || (begin && begin < at && at < target)) &&
        rows.has_numbers(at) == rows.has_numbers(begin.value_or(at)))
      found.push_back(at);
  }
  const auto adjoining = [&](std::size_t at) {
    const bool is_end = at < rows.header.size() && rows.columns[at].words && at != begin && at != target;
    return is_end ? std::optional(at) : std::nullopt;
  };
  if (!begin && !found.empty()) begin = adjoining(found.front() - 1);
  if (!target && !found.empty()) target = adjoining(found.back() + 1);
  if (std::ranges::all_of(found, is_numbered))
    std::ranges::sort(found, {}, [&](std::size_t at) { return std::pair(heading(at).size(), heading(at)); });
  if (begin) found.insert(found.begin(), *begin);
  if (target) found.push_back(*target);
  return found;
}

// A column headed ladder; or those of the rungs; or the only one that has several words in a cell; or all
// that have text.
std::vector<std::size_t> ladder_columns(const Rows& rows) {
  if (const std::optional<std::size_t> whole = rows.column_of(whole_ladder_role)) return {*whole};
  std::vector<std::size_t> found = rung_columns(rows);
  if (found.size() == 1) found.clear();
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
                                      const std::function<bool(const std::vector<std::string>&)>& has_step) {
  Roles roles = pair_roles();
  roles.all.push_back({Role::Holds::text, "|ladder|ladders|chain|"});
  roles.all.push_back({Role::Holds::word, "|step 1|step1|rung 1|"});
  roles.is_data = [&](const FileRow& row, std::size_t named) {
    return printed_puzzle(row.line) || (named < 2 && has_step(typed_ladder(row.rest(), reading.any_chars)));
  };
  Rows rows(reading, roles);
  if (rows.sample.empty()) return {};
  const bool is_printed = printed_puzzle(rows.sample[0].line).has_value();
  const std::vector<std::size_t> columns = ladder_columns(rows);
  const bool is_only_ends = is_printed || (columns.size() == 2 && rows.column_of(target_role) == columns[1]);
  // A ladder may run on past the last column.
  const bool runs_on = columns.empty() ||
                       columns.back() + 1 == (rows.header.empty() ? rows.columns.size() : rows.header.size());
  std::vector<TypedLadder> ladders;
  rows.for_each([&](const FileRow& row) {
    if (const auto rung = is_printed ? printed_rung(row.line) : std::nullopt)
      return ladders.back().words.push_back(std::string(*rung));
    if (row.width == 0 || (is_printed && !printed_puzzle(row.line))) return;
    std::string text = columns.empty() ? row.rest(is_digits(row[0]) && !is_digits(row[1]) ? 1 : 0) : "";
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
