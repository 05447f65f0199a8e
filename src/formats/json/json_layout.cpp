// JSON and Python-style lists. Every shape becomes a table, whose rules then choose the columns.
#include "formats/json/json_layout.hpp"

#include <algorithm>
#include <map>

#include "formats/headings.hpp"
#include "formats/json/json_document.hpp"
#include "formats/json/quotes.hpp"
#include "formats/json/source_array.hpp"
#include "formats/layouts.hpp"
#include "formats/lines.hpp"
#include "formats/table/table_entries.hpp"
#include "support/message.hpp"

namespace wordgraph::detail {
namespace {

using Value = JsonDocument::Value;
using Kind = JsonDocument::Kind;

// An object with more keys than this is a list of words, whatever its keys are called.
constexpr std::size_t most_fields = 64;
constexpr std::size_t most_columns = 256;

// Moves to the first line that is no comment, in JavaScript's style either.
bool skip_comments(Lines& lines) {
  while (lines.next_filled()) {
    if (!trimmed(lines.line()).starts_with("//")) return true;
  }
  return false;
}

// Where the value starts in the first filled line, which may be `words = [...]`.
std::optional<std::size_t> json_start(Lines lines) {
  const std::string_view line = trimmed(lines.line());
  std::size_t start = line.find_first_of("[{(");
  if (start == std::string_view::npos) return std::nullopt;
  if (start > 0 && !trimmed(line.substr(0, start)).ends_with('=')) return std::nullopt;
  const std::string_view value = line.substr(start);
  const bool has_quotes = value.find_first_of("\"'") != std::string_view::npos;
  if (value[0] == '(' && !has_quotes) return std::nullopt;
  start += static_cast<std::size_t>(line.data() - lines.line().data());
  // "[Section]" above a plain list is a title.
  const bool closed = value.find_first_of("]})") != std::string_view::npos;
  if (closed && !has_quotes && lines.next_filled() &&
      std::string_view("[{").find(trimmed(lines.line())[0]) == std::string_view::npos) {
    return std::nullopt;
  }
  return start;
}

class Tabulator {
 public:
  Tabulator(const JsonDocument& json, const LayoutContext& context) : json_(json), context_(context) {
    table_.unit = "entry";
    table_.keeps_empty_rows = context.queries;
  }

  Table run() {
    const std::vector<Value> values = json_.children(JsonDocument::root);
    add_value(values.size() == 1 ? values[0] : JsonDocument::root);
    return std::move(table_);
  }

 private:
  template <class Test>
  [[nodiscard]] bool all(const std::vector<Value>& values, Test test) const {
    return std::all_of(values.begin(), values.end(), [&](Value value) { return test(json_.kind(value)); });
  }

  void add_value(Value value) {
    std::vector<Value> items = json_.children(value);
    if (json_.kind(value) == Kind::object) return add_object(items);
    const auto is_literal = [&](Value item) { return json_.kind(item) == Kind::literal; };
    const bool keeps_literals = context_.queries && all(items, [](Kind kind) { return kind < Kind::array; });
    if (const auto literals = keeps_literals ? 0 : std::erase_if(items, is_literal); literals > 0) {
      context_.notice("skipped " + counted(literals, "JSON value") + " such as null or true");
    }
    if (items.empty()) return;
    if (all(items, [](Kind kind) { return kind == Kind::object; })) return add_records(items);
    if (all(items, [](Kind kind) { return kind == Kind::array; })) return add_rows(items);
    table_.add_header({"word"});
    for (std::size_t index = 0; index < items.size(); ++index) {
      if (json_.is_nested(items[index])) {
        throw Failure(context_.name + ", entry " + std::to_string(index + 1) +
                      ": the array mixes words with arrays or objects; keep one kind");
      }
      table_.add_cell(json_.text(items[index]));
      table_.end_row(index + 1);
    }
  }

  void add_rows(const std::vector<Value>& rows) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
      for (const Value cell : json_.children(rows[index])) table_.add_cell(json_.text(cell));
      table_.end_row(index + 1);
    }
  }

  void add_records(const std::vector<Value>& records) {
    std::vector<std::string_view> names;
    std::map<std::string_view, std::size_t> columns;
    for (const Value record : records) {
      for (const Value field : json_.children(record)) {
        if (columns.try_emplace(json_.key(field), names.size()).second) names.push_back(json_.key(field));
      }
      if (names.size() > most_columns) {
        throw Failure(context_.name + ": its objects have too many different keys; give each a key \"word\"");
      }
    }
    table_.add_header(names);
    std::vector<std::string_view> cells;
    for (std::size_t index = 0; index < records.size(); ++index) {
      cells.assign(names.size(), {});
      for (const Value field : json_.children(records[index]))
        cells[columns[json_.key(field)]] = json_.text(field);
      for (const std::string_view cell : cells) table_.add_cell(cell);
      table_.end_row(index + 1);
    }
  }

  // {"word": […], "count": […]}, as data frames are saved.
  bool add_columns(const std::vector<Value>& fields) {
    std::vector<std::string_view> names;
    std::vector<std::vector<Value>> columns;
    for (const Value field : fields) {
      names.push_back(json_.key(field));
      columns.push_back(json_.children(field));
      const bool flat = all(columns.back(), [](Kind kind) { return kind < Kind::array; });
      if (!flat || columns.back().size() != columns[0].size()) return false;
    }
    table_.add_header(names);
    for (std::size_t row = 0; row < columns[0].size(); ++row) {
      for (const auto& column : columns) table_.add_cell(json_.text(column[row]));
      table_.end_row(row + 1);
    }
    return true;
  }

  // The field that holds the list, if the object only wraps one.
  [[nodiscard]] std::optional<Value> wrapped_list(const std::vector<Value>& fields) const {
    std::vector<Value> nested;
    for (const Value field : fields) {
      if (fields.size() > most_fields || !json_.is_nested(field)) continue;
      if (json_.key(field) == context_.column) return field;
      nested.push_back(field);
    }
    for (const Value field : nested) {
      if (heading_of(json_.key(field)) == Heading::word) return field;
    }
    if (nested.size() > 1)
      std::erase_if(nested, [&](Value field) { return json_.kind(field) != Kind::array; });
    return nested.size() == 1 ? std::optional(nested[0]) : std::nullopt;
  }

  // {"answers": […], "allowed": […]}
  void add_groups(const std::vector<Value>& groups) {
    if (context_.column != "all") {
      throw Failure(context_.name + " holds several arrays; name one, as in " +
                    option("column", json_.key(groups.at(0))) + ", or use " + option("column", "all") +
                    " for all of them or " + option("column", "1") + " for the keys");
    }
    table_.add_header({"word"});
    for (const Value group : groups) {
      for (const Value item : json_.children(group)) {
        table_.add_cell(json_.text(item));
        table_.end_row(table_.rows());
      }
    }
  }

  void add_object(const std::vector<Value>& fields) {
    if (const auto list = wrapped_list(fields)) {
      context_.notice("read the words under the key " + in_quotes(json_.key(*list)) + "; " +
                      option("column") + " names another");
      if (fields.size() == 1 || !add_columns(fields)) add_value(*list);
      return;
    }
    if (fields.size() <= most_fields && all(fields, [](Kind kind) { return kind == Kind::array; }) &&
        context_.column != "1") {
      return add_groups(fields);
    }
    const bool counts = all(fields, [](Kind kind) { return kind == Kind::number || kind == Kind::literal; });
    if (!counts) {
      context_.notice("took the object's keys for the words, such as " + in_quotes(json_.key(fields[0])) +
                      ", and left its values out");
    }
    const bool any_count = counts && !all(fields, [](Kind kind) { return kind == Kind::literal; });
    table_.add_header(any_count ? std::vector<std::string_view>{"word", "count"}
                                : std::vector<std::string_view>{"word"});
    for (std::size_t index = 0; index < fields.size(); ++index) {
      table_.add_cell(json_.key(fields[index]));
      if (any_count) table_.add_cell(json_.text(fields[index]));
      table_.end_row(index + 1);
    }
  }

  const JsonDocument& json_;
  const LayoutContext& context_;
  Table table_;
};

}  // namespace

bool looks_like_json(std::string_view text) {
  Lines lines(text);
  return skip_comments(lines) && json_start(lines).has_value();
}

Table json_table(std::string_view text, const LayoutContext& context, JsonExtent extent) {
  Lines lines(text);
  skip_comments(lines);
  const JsonDocument json(lines.line_and_rest().substr(json_start(lines).value_or(0)), extent, context.name,
                          lines.number());
  return Tabulator(json, context).run();
}

std::optional<Entries> read_json_layout(std::string_view text, const LayoutContext& context) {
  if (!looks_like_json(text)) {
    if (context.sounds) return std::nullopt;
    std::optional<Entries> strings = context.column.empty() ? read_bare_strings(text) : std::nullopt;
    return strings ? strings : read_source_array(text, context);
  }
  Table table;
  try {
    table = json_table(text, context);
  } catch (const TextAfterJson&) {
    if (auto entries = read_source_array(text, context)) return entries;
    // In JSON Lines, such text is damage, and more values may follow it.
    if (std::string_view("[{(").find(text[skip_gaps(text, 0)]) != std::string_view::npos) throw;
    table = json_table(text, context, JsonExtent::first_value);
    context.notice("read the first value that is assigned, and nothing after it");
  }
  // An array of words has one column, whatever --column says for other files or for a wrapping key.
  LayoutContext within = context;
  const bool only_words = table.keyed && table.cell(0, 0) == "word" && table.width(0) == 1;
  if (only_words) within.column.clear();
  Entries entries = table_entries(table, within);
  if (only_words && text.find(':') == std::string_view::npos) entries.before = entries.after = R"(["'])";
  return entries;
}

}  // namespace wordgraph::detail
