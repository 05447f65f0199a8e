#include "formats/list_marks.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "formats/lines.hpp"
#include "formats/numbers.hpp"

namespace wordgraph::detail {

bool is_list_mark(std::string_view token) {
  if (token.empty()) return false;
  const char* after_first = token.data();
  const char32_t first = next_point(after_first);
  if (after_first == token.data() + token.size()) {
    return std::u32string_view(U"-*+•◦▪‣·–—☐").find(first) != std::u32string_view::npos ||
           u_getIntPropertyValue(static_cast<UChar32>(first), UCHAR_DECOMPOSITION_TYPE) == U_DT_CIRCLE;
  }
  const std::string_view label = token.substr(first == '(' ? 1 : 0, token.size() - (first == '(' ? 2 : 1));
  const bool is_number = is_digits(label);
  return (token.ends_with(')') && (is_number || label.size() == 1)) || (token.ends_with('.') && is_number);
}

namespace {

// Nothing for a line without a mark.
std::optional<std::string_view> after_mark(std::string_view line) {
  line = trimmed(line);
  const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
  if (!is_list_mark(line.substr(0, gap))) return std::nullopt;
  line = trimmed(line.substr(gap));
  const bool has_box = line.starts_with("[ ] ") || line.starts_with("[x] ") || line.starts_with("[X] ");
  return has_box ? line.substr(4) : line;
}

bool is_marked_list(std::string_view text) {
  const std::vector<std::string_view> sample = sample_lines(text);
  std::size_t marked = 0;
  for (const std::string_view line : sample) {
    if (!after_mark(line).value_or("").empty()) {
      ++marked;
    } else if (line.find('\t') != std::string_view::npos) {
      return false;  // A header, which counts the marks as a column.
    }
  }
  return 2 * marked > sample.size();
}

}  // namespace

void remove_list_marks(std::string& text, const LayoutContext& context) {
  const bool counts_columns =
      !context.column.empty() || !context.frequency_column.empty() || !context.sound_column.empty();
  if (counts_columns || !context.pattern.empty() || (context.queries && context.any_chars)) return;
  if (!is_marked_list(text)) return;
  std::string bare;
  std::size_t skipped = 0;
  std::string example;
  for (Lines lines(text); lines.next(); bare += '\n') {
    const std::optional<std::string_view> item = after_mark(lines.line());
    if (item || context.queries || is_blank_or_comment(lines.line())) {
      bare += item.value_or(lines.line());
    } else if (skipped++ == 0) {
      example = in_quotes(lines.line()) + " (line " + std::to_string(lines.number()) + ")";
    }
  }
  if (skipped > 0)
    context.notice("skipped " + counted(skipped, "line") + " without a bullet or number, such as " + example);
  text = std::move(bare);
}

}  // namespace wordgraph::detail
