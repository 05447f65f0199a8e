// The one place where JSON becomes rows.
#include "formats/json/json_table.hpp"

#include <map>

#include "formats/json/json_document.hpp"
#include "text/quotes.hpp"

namespace wordgraph::detail {
namespace {

using Value = JsonDocument::Value;
using Values = std::vector<Value>;
using Kind = JsonDocument::Kind;

// Where the value starts in the first line, which may be `words = [...]`.
std::optional<std::size_t> json_start(std::string_view text) {
  const std::size_t first = skip_gaps(text, 0);
  const std::string_view line = text.substr(first, text.find('\n', first) - first);
  const std::size_t start = line.find_first_of("[{(");
  if (start == std::string_view::npos || (start > 0 && !trimmed(line.substr(0, start)).ends_with('=')))
    return std::nullopt;
  // "[Section]" above a plain list is a title.
  const std::string_view next = text.substr(skip_gaps(text, first + line.size()), 1);
  const bool is_title =
      line.find_first_of("]})") < line.size() && !next.empty() && next != "[" && next != "{";
  const bool has_quotes = line.find_first_of("\"'", start) < line.size();
  return has_quotes || (line[start] != '(' && !is_title) ? std::optional(first + start) : std::nullopt;
}

class Tabulator {
 public:
  Tabulator(const JsonDocument& json, const Reading& reading, const Roles& roles)
      : json_(json), reading_(reading), roles_(roles) {
    add_value(json.children(JsonDocument::root).size() == 1 ? JsonDocument::first : JsonDocument::root);
  }

  Table table;

 private:
  // Literals aside.
  [[nodiscard]] bool all_are(const Values& values, Kind kind) const {
    const auto is_other = [&](Value one) {
      return json_.kind(one) != kind && json_.kind(one) != Kind::literal;
    };
    return std::ranges::any_of(values, [&](Value one) { return json_.kind(one) == kind; }) &&
           std::ranges::none_of(values, is_other);
  }

  // An array of strings is a ladder, some phonemes, or several pronunciations. The root stands for no value.
  [[nodiscard]] std::string cell_of(Value value) const {
    if (json_.kind(value) < Kind::literal) return std::string(json_.text(value));
    if (value == JsonDocument::root || json_.text(value) == "null") return {};
    const Values parts = json_.kind(value) == Kind::array ? json_.children(value) : Values();
    const auto is_list = [&](Value part) { return json_.is_array_of_strings(part); };
    const bool has_lists = !parts.empty() && std::ranges::all_of(parts, is_list) && roles_.takes_text();
    if (roles_.keeps_cells && folded(json_.key(value)) != "ladder") return json_.dump(value);
    if (!is_list(value) && !has_lists) return "";
    std::vector<std::string> items;
    for (const Value item : parts) items.push_back(cell_of(item));
    return joined(items, joined(items, "").find(' ') == std::string::npos ? " " : ", ");
  }

  void add_row(std::span<const Value> cells) {
    for (const Value cell : cells) table.add_cell(cell_of(cell));
    table.end_row();
    if (roles_.keeps_cells) table.json.emplace_back();
    for (const Value cell : cells.first(roles_.keeps_cells ? cells.size() : 0))
      table.json.back().push_back(cell == JsonDocument::root ? "" : json_.dump(cell));
  }

  void add_value(Value value) {
    const Values items = json_.children(value);
    if (json_.kind(value) == Kind::object) return is_record(items) ? add_records({value}) : add_object(items);
    if (items.size() == 1 && all_are(items, Kind::object) && roles_.takes_text()) return add_value(items[0]);
    if (all_are(items, Kind::object)) return add_records(items);
    const bool has_rows = all_are(items, Kind::array);
    if (!has_rows) table.headings = {value == JsonDocument::root ? "" : std::string(json_.key(value))};
    for (const Value item : items) {
      if (json_.is_nested(item) && !has_rows) {
        throw Failure(reading_.input.name() + ", entry " + std::to_string(table.rows() + 1) +
                      ": the array mixes words with arrays or objects; keep one kind");
      }
      has_rows ? add_row(json_.children(item)) : add_row({&item, 1});
    }
  }

  // JSON Lines of one line, and not a word for each key.
  [[nodiscard]] bool is_record(const Values& fields) const {
    const bool is_for_words = roles_.all[0].holds == Role::Holds::word;
    std::size_t strength = 0;
    for (const Role& role : roles_.all) {
      const auto fills = [&](Value field) {
        const bool is_word = json_.kind(field) == Kind::string && is_plain_word(json_.text(field));
        return (role.holds == Role::Holds::text ? !cell_of(field).empty() : is_word) &&
               role.is_named(json_.key(field));
      };
      if (fields.size() <= most_fields && std::ranges::any_of(fields, fills))
        strength += role.holds == Role::Holds::word || (role.marks_header() && !is_for_words) ? 2U : 1U;
    }
    return strength >= 2;
  }

  void add_records(const Values& records) {
    std::vector<std::string>& names = table.headings.emplace();
    std::map<std::string_view, std::size_t> columns;
    std::size_t fields = 0;
    for (const Value record : records) {
      Values cells;
      for (const Value field : json_.children(record)) {
        const auto [place, is_new] = columns.try_emplace(json_.key(field), names.size());
        if (is_new) names.emplace_back(json_.key(field));
        cells.resize(std::max(cells.size(), place->second + 1), JsonDocument::root);
        cells[place->second] = field;
        ++fields;
      }
      if (names.size() > 256 && names.size() / 16 > fields / (table.rows() + 1))
        throw Failure(reading_.input.name() +
                      ": its objects have too many different keys; give each the same ones");
      add_row(cells);
    }
  }

  // Its arrays are rows, or else columns. Without any, each key is a word.
  void add_object(const Values& fields) {
    const auto is_named = [&](Value field) { return roles_.all[0].is_named(json_.key(field)); };
    const bool has_entries = roles_.takes_text() && std::ranges::none_of(fields, is_named);
    Values nested;
    const auto holds_rows = [&](Value field) {
      const bool may_be_entry =
          json_.kind(field) == Kind::object ||
          (has_entries && (json_.is_array_of_strings(field) || all_are(fields, Kind::array)));
      return json_.is_nested(field) && (!may_be_entry || fields.size() == 1 || is_named(field));
    };
    if (fields.size() <= most_fields) std::ranges::copy_if(fields, std::back_inserter(nested), holds_rows);
    if (nested.size() == 1 && fields.size() > 1)
      reading_.notice("read only what stands under the key " + in_quotes(json_.key(nested[0])));
    if (nested.size() == 1 && json_.kind(nested[0]) == Kind::array) return add_value(nested[0]);
    if (nested.size() == 1 && !is_digits(json_.key(nested[0] + 1))) return add_value(nested[0]);
    if (!nested.empty()) return add_columns(nested);
    const bool has_counts = all_are(fields, Kind::number);
    if (!has_counts && roles_.is_word_list && !roles_.takes_text())
      reading_.notice("took the object's keys for the words, such as " + in_quotes(json_.key(fields[0])));
    table.headings = {roles_.is_word_list ? "word" : "", has_counts ? "count" : ""};
    for (const Value field : fields) {
      table.add_cell(json_.key(field));
      table.add_cell(cell_of(field));
      table.end_row();
    }
  }

  // {"word": […], "count": […]}, as data frames are saved, or {"answers": […], "allowed": […]}
  void add_columns(const Values& fields) {
    const ColumnChoice& choice = roles_.all[0].choice;
    std::vector<Values> rows;
    for (std::size_t column = 0; column < fields.size(); ++column) {
      (column == 0 ? table.headings.emplace() : *table.headings).emplace_back(json_.key(fields[column]));
      const Values cells = json_.children(fields[column]);
      if (column > 0 && cells.size() != rows.size() && choice.option != nullptr && choice.asked.empty()) {
        throw Failure(reading_.input.name() + " holds several arrays; name one, as in " +
                      option(choice.option, json_.key(fields[0])) + ", or give " +
                      option(choice.option, "all"));
      }
      rows.resize(std::max(rows.size(), cells.size()), Values(fields.size(), JsonDocument::root));
      for (std::size_t row = 0; row < cells.size(); ++row) rows[row][column] = cells[row];
    }
    for (const Values& row : rows) add_row(row);
  }

  // An object with more keys than this is a list of words, whatever its keys are called.
  static constexpr std::size_t most_fields = 64;
  const JsonDocument& json_;
  const Reading& reading_;
  const Roles& roles_;
};

}  // namespace

bool looks_like_json(std::string_view text) {
  return json_start(text).has_value();
}

std::optional<Table> json_table(std::string_view text, const Reading& reading, const Roles& roles) {
  const std::optional<std::size_t> start = json_start(text);
  if (!start) return source_array(text, reading, roles);
  const auto tabulate = [&](JsonExtent extent) {
    const auto line = 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, *start), '\n'));
    return std::move(
        Tabulator({text.substr(*start), extent, reading.input.name(), line}, reading, roles).table);
  };
  try {
    return tabulate(JsonExtent::whole_text);
  } catch (const TextAfterJson&) {
    if (std::optional<Table> strings = source_array(text, reading, roles)) return strings;
    // In JSON Lines, such text is damage, and more values may follow it.
    if (start == skip_gaps(text, 0)) throw;
    reading.notice("read the first value that is assigned, and nothing after it");
    return tabulate(JsonExtent::first_value);
  }
}

}  // namespace wordgraph::detail
