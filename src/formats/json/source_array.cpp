#include "formats/json/source_array.hpp"

#include <algorithm>
#include <utility>

#include "formats/headings.hpp"
#include "formats/json/json_document.hpp"
#include "formats/json/quotes.hpp"
#include "formats/lines.hpp"

namespace wordgraph::detail {
namespace {

// Nothing unless `text` starts with an array of strings.
std::optional<Entries> strings_at(std::string_view text) {
  try {
    const JsonDocument json(text, JsonExtent::first_value, {}, 1);
    const JsonDocument::Value array = json.children(JsonDocument::root).at(0);
    if (!json.is_array_of_strings(array)) return std::nullopt;
    Entries entries{.text = {}, .unit = "entry", .before = R"(["'])", .after = R"(["'])"};
    std::vector<JsonDocument::Value> items = json.children(array);
    // An array may end in a sentinel, which has no quotes.
    const std::string_view source = text.substr(0, json.consumed());
    const std::size_t last = source.find_last_not_of(" \t\n,]})");
    const std::string_view before_end = source.substr(0, last + 1);
    for (const std::string_view sentinel : {"NULL", "nullptr", "undefined", "nil", "None"}) {
      if (items.size() > 1 && json.text(items.back()) == sentinel && before_end.ends_with(sentinel))
        items.pop_back();
    }
    for (const JsonDocument::Value item : items) entries.add(json.text(item), entries.origins.size() + 1);
    return entries;
  } catch (const Failure&) {
    return std::nullopt;
  }
}

// An assignment, an argument, a field's value or a typed literal, but no table's cell and no row of rows.
bool may_lead_to_list(std::string_view before, char bracket) {
  const std::size_t end = before.find_last_not_of(" \n") + 1;
  if (end == 0) return true;
  before = before.substr(0, end);
  if (before.ends_with("import") || before.ends_with("__all__ =")) return false;
  if (std::string_view("=(:>]}!&-").find(before.back()) != std::string_view::npos) return true;
  return before.ends_with("default") || before.ends_with("return") ||
         (bracket != '[' && is_name_byte(before.back()));
}

// In a list or a table, an array is only one of many lines like it, or stands among many more words.
bool dominates(std::string_view text, std::size_t strings) {
  std::size_t words = 0;
  std::size_t arrays = 0;
  const std::vector<std::string_view> sample = sample_lines(text);
  for (const std::string_view line : sample) {
    if (is_plain_word(line)) ++words;
    const std::size_t bracket = line.find_first_of("[{(");
    const bool is_row = bracket != std::string_view::npos &&
                        line.substr(0, bracket).find_first_of("\t,;:") != std::string_view::npos &&
                        line.find('=') == std::string_view::npos;
    if (is_row && starts_with_quote(line.substr(bracket + 1))) ++arrays;
  }
  return words < strings && 2 * words < sample.size() && (arrays < 2 || 2 * arrays < sample.size());
}

}  // namespace

std::optional<Entries> read_source_array(std::string_view text, const LayoutContext& context) {
  constexpr std::size_t longest_preamble = 1U << 16U;
  const std::string_view head = text.substr(0, longest_preamble);
  if (context.is_named_as_table() || head.find_first_of("[{(") == std::string_view::npos) return std::nullopt;
  int tries_left = 64;
  for (std::size_t at = 0; (at = skip_gaps(text, at)) < head.size();) {
    const char c = text[at];
    const bool opens_strings = (c == '[' || c == '{' || c == '(') &&
                               may_lead_to_list(text.substr(0, at), c) &&
                               starts_with_quote(text.substr(skip_gaps(text, at + 1)));
    std::optional<Entries> entries =
        opens_strings && --tries_left > 0 ? strings_at(text.substr(at)) : std::nullopt;
    // One string in brackets is more often an import or an index.
    if (entries && (entries->origins.size() > 1 || (c == '[' && text.substr(0, at).ends_with("= ")))) {
      if (!dominates(text, entries->origins.size())) return std::nullopt;
      context.notice("read the " + counted(entries->origins.size(), "string") + " in the array on line " +
                     std::to_string(1 + std::count(text.data(), text.data() + at, '\n')) +
                     ", and nothing around it");
      return entries;
    }
    const bool is_apostrophe = at > 0 && is_name_byte(text[at - 1]);
    at += std::max<std::size_t>(1, is_apostrophe ? 0 : quoted_size(head.substr(at)));
  }
  return std::nullopt;
}

std::optional<Entries> read_bare_strings(std::string_view text) {
  std::size_t strings = 0;
  bool has_commas = false;
  bool comma_due = false;
  for (std::size_t at = 0; (at = skip_gaps(text, at)) < text.size();) {
    if (text[at] == ',' && std::exchange(comma_due, false)) {
      has_commas = true;
      ++at;
      continue;
    }
    const std::string_view string = text.substr(at, quoted_size(text.substr(at)));
    // Without commas between its lines, or under a heading, it is a table.
    const bool is_heading = strings == 0 && string.size() > 2 && string[0] == '"' &&
                            text.substr(at + string.size()).starts_with(",\"") &&
                            heading_of(string.substr(1, string.size() - 2)) != Heading::none;
    if (string.empty() || (comma_due && (has_commas || string[0] == '"')) || is_heading) return std::nullopt;
    comma_due = true;
    ++strings;
    at += string.size();
  }
  return strings < 2 ? std::nullopt : strings_at('[' + std::string(text) + "\n]");
}

}  // namespace wordgraph::detail
