#include "formats/json/json_document.hpp"
#include "formats/json/json_table.hpp"
#include "formats/lines.hpp"
#include "text/quotes.hpp"

namespace wordgraph::detail {
namespace {

// Nothing unless `text` starts with an array of strings.
std::optional<Table> strings_at(std::string_view text) try {
  const JsonDocument json(text, JsonExtent::first_value, {}, 1);
  if (!json.is_array_of_strings(JsonDocument::first)) return std::nullopt;
  std::vector<JsonDocument::Value> items = json.children(JsonDocument::first);
  // An array may end in a sentinel, which has no quotes.
  const char last = text[text.find_last_not_of(" \t\n,]})", json.consumed() - 1)];
  if (!items.empty() && is_name_byte(last) &&
      std::string_view(" NULL nullptr undefined nil ").find(json.text(items.back())) !=
          std::string_view::npos)
    items.pop_back();
  Table table;
  table.headings = {""};
  for (const JsonDocument::Value item : items) {
    table.add_cell(json.text(item));
    table.end_row();
  }
  return table;
} catch (const Failure&) {
  return std::nullopt;
}

// Without commas between its lines, or under a heading, it is a table.
bool is_bare_array(std::string_view text, const Role& words) {
  std::size_t strings = 0;
  for (std::size_t at = skip_gaps(text, 0); at < text.size(); ++strings) {
    const std::string_view string = text.substr(at, quoted_size(text.substr(at)));
    at = skip_gaps(text, at + string.size());
    const bool has_comma = text.substr(at).starts_with(',');
    if (string.empty() || (string[0] == '"' && !has_comma && at < text.size())) return false;
    if (strings == 0 && text.substr(at).starts_with(",\"") && words.is_named(within_quotes(string)))
      return false;
    if (has_comma) at = skip_gaps(text, at + 1);
  }
  return strings > 1;
}

// An assignment, an argument, a field's value or a typed literal, but no table's cell and no row of rows.
bool may_lead_to_list(std::string_view before, char bracket) {
  before = before.substr(0, before.find_last_not_of(" \n") + 1);
  if (before.ends_with("import") || before.ends_with("__all__ =")) return false;
  return before.empty() || std::string_view("=(:>]}!&-").find(before.back()) != std::string_view::npos ||
         before.ends_with("default") || before.ends_with("return") ||
         (bracket != '[' && is_name_byte(before.back()));
}

// In a list or a table, an array is only one of many lines like it, or stands among many more words.
bool dominates(std::string_view text, std::size_t strings) {
  const std::vector<std::string_view> sample = sample_lines(text);
  const auto is_row = [](std::string_view line) {
    const std::size_t bracket = line.find_first_of("[{(");
    return bracket < line.size() && line.find_first_of("\t,;:") < bracket && line.find('=') > line.size() &&
           starts_with_quote(line.substr(bracket + 1));
  };
  const auto words = static_cast<std::size_t>(std::ranges::count_if(sample, is_plain_word));
  const auto rows = static_cast<std::size_t>(std::ranges::count_if(sample, is_row));
  return words < strings && 2 * words < sample.size() && (rows < 2 || 2 * rows < sample.size());
}

}  // namespace

std::optional<Table> source_array(std::string_view text, const Reading& reading, const Roles& roles) {
  if (!roles.is_word_list || roles.takes_text()) return std::nullopt;
  if (!roles.all[0].choice.insists() && is_bare_array(text, roles.all[0]))
    return strings_at('[' + std::string(text) + "\n]");
  const std::string_view head = text.substr(0, 1U << 16U);
  if (reading.is_named_as_table() || head.find_first_of("[{(") == std::string_view::npos) return std::nullopt;
  int tries_left = 64;
  for (std::size_t at = 0; (at = skip_gaps(text, at)) < head.size();) {
    const char c = text[at];
    const bool opens_strings = (c == '[' || c == '{' || c == '(') &&
                               may_lead_to_list(text.substr(0, at), c) &&
                               starts_with_quote(text.substr(skip_gaps(text, at + 1)));
    std::optional<Table> table =
        opens_strings && --tries_left > 0 ? strings_at(text.substr(at)) : std::nullopt;
    // One string in brackets is more often an import or an index.
    if (table && (table->rows() > 1 || (c == '[' && text.substr(0, at).ends_with("= ")))) {
      if (!dominates(text, table->rows())) return std::nullopt;
      reading.notice("read the " + counted(table->rows(), "string") + " in the array on line " +
                     std::to_string(1 + std::ranges::count(text.substr(0, at), '\n')) +
                     ", and nothing around it");
      return table;
    }
    const bool is_apostrophe = at > 0 && is_name_byte(text[at - 1]);
    at += std::max<std::size_t>(1, is_apostrophe ? 0 : quoted_size(head.substr(at)));
  }
  return std::nullopt;
}

}  // namespace wordgraph::detail
