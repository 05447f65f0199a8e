#include "formats/rows/splitter.hpp"

namespace wordgraph::detail {
namespace {

bool ends_cell(std::string_view text, std::size_t at, char separator) {
  return at == text.size() || text[at] == separator || text[at] == '\n' ||
         (separator == Dialect::spaces && text[at] == '\t');
}

// A stray quote is plain text: it must not swallow the rows after it.
bool may_span_lines(std::string_view quoted, const Dialect& dialect, bool is_first) {
  if (dialect.separator == Dialect::spaces) return false;
  const bool is_lone = ends_cell(quoted, 1, dialect.separator) && !quoted.starts_with("\"\n");
  return !dialect.has_stray_quotes ||
         (dialect.separator == '\t' ? !is_first && !is_lone : !dialect.is_typed() && !(is_first && is_lone));
}

// Where the quote at the start closes, if it opens a cell.
std::optional<std::size_t> closing_quote(std::string_view text, const Dialect& dialect, bool is_first) {
  constexpr std::size_t longest_of_several_lines = 1U << 17U;  // A spreadsheet's 32,767 characters.
  std::size_t close = text.find('"', 1);
  // Between spaces, a cell stays a part of its line.
  while (dialect.separator != Dialect::spaces && close < text.size() - 1 && text[close + 1] == '"')
    close = text.find('"', close + 2);
  if (close == std::string_view::npos) return std::nullopt;
  std::size_t end = close + 1;
  while (!ends_cell(text, end, dialect.separator) && text[end] == ' ') ++end;
  const bool is_one_line = text.substr(0, close).find('\n') == std::string_view::npos;
  const bool may_close =
      is_one_line || (close <= longest_of_several_lines && may_span_lines(text, dialect, is_first));
  return may_close && ends_cell(text, end, dialect.separator) ? std::optional(close) : std::nullopt;
}

}  // namespace

std::size_t split_row(std::string_view text, const Dialect& dialect, FileRow& row,
                      std::deque<std::string>& store) {
  row.exact.clear();
  row.line = text.substr(0, text.find('\n'));
  row.is_typed = dialect.is_typed();
  row.has_guards = dialect.has_guards;
  const bool skips_runs = dialect.aligns || dialect.separator == Dialect::spaces;
  for (std::size_t at = 0, line = row.origin - 1;; ++at) {
    while (skips_runs && at < text.size() && (text[at] == '\t' || text[at] == ' ')) ++at;
    const std::size_t start = at;
    while (at < text.size() && text[at] == ' ') ++at;
    const bool opens = dialect.has_quotes && at < text.size() && text[at] == '"';
    const auto close = opens ? closing_quote(text.substr(at), dialect, row.exact.empty()) : std::nullopt;
    std::string_view cell = close ? text.substr(at + 1, *close - 1) : "";
    for (at += close.value_or(0); !ends_cell(text, at, dialect.separator);) ++at;
    if (close && cell.find_first_of(dialect.line_ends.empty() ? "\"" : "\"\n") != std::string_view::npos) {
      std::string& plain = store.emplace_back();
      for (std::size_t in = 0; in < cell.size(); in += cell[in] == '"' ? 2U : 1U)
        plain +=
            cell[in] == '\n' && !dialect.line_ends.empty() ? dialect.line_ends[line++] : cell.substr(in, 1);
      cell = plain;
    }
    row.exact.push_back(close ? cell : text.substr(start, at - start));
    if (at < text.size() && text[at] != '\n') continue;
    row.measure();
    return at;
  }
}

}  // namespace wordgraph::detail
