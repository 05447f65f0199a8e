#include "formats/table/separated.hpp"

#include <algorithm>
#include <vector>

#include "formats/headings.hpp"
#include "formats/lines.hpp"
#include "formats/numbers.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::size_t longest_quoted_cell = 1U << 15U;  // As in a spreadsheet.

std::optional<char> declared_separator(std::string_view line) {
  if (line.starts_with('"')) line.remove_prefix(1);
  if (line.size() < 5 || (!line.starts_with("sep=") && !line.starts_with("SEP="))) return std::nullopt;
  const char named = line[4];
  if (static_cast<unsigned char>(named) >= 0x80) return std::nullopt;
  if (line.substr(4) == "\\t") return '\t';
  const bool alone = line.find_first_not_of(std::string{named, '"', ' '}, 5) == std::string_view::npos;
  return alone ? std::optional(named) : std::nullopt;
}

class RowSplitter {
 public:
  RowSplitter(std::string_view text, char separator, bool quotes_span_lines = true)
      : text_(text), separator_(separator), quotes_span_lines_(quotes_span_lines && separator != ' ') {}

  // Splits the row that starts at `at` and returns where the next one starts.
  std::size_t split(std::size_t at, Table& table) {
    for (cells_ = 1;; ++cells_) {
      while (at < text_.size() && (text_[at] == ' ' || (separator_ == ' ' && text_[at] == '\t'))) ++at;
      if (const auto end = quoted_cell(at)) {
        table.add_cell(unquoted_);
        at = *end;
      } else {
        const std::size_t start = at;
        while (!ends_cell(at)) ++at;
        table.add_cell(text_.substr(start, at - start));
      }
      if (at == text_.size()) return at;
      if (text_[at++] == '\n') return at;
    }
  }

  // In the last row, empty ones too.
  [[nodiscard]] std::size_t cells() const { return cells_; }

 private:
  [[nodiscard]] bool ends_cell(std::size_t at) const {
    return at == text_.size() || text_[at] == separator_ || text_[at] == '\n' ||
           (separator_ == ' ' && text_[at] == '\t');
  }

  // A stray quote is plain text: it must not swallow the rows after it.
  std::optional<std::size_t> quoted_cell(std::size_t start) {
    if (start == text_.size() || text_[start] != '"') return std::nullopt;
    // In a list of tokens with their counts, one token is the quote itself.
    const bool is_lone_token = start + 1 < text_.size() && text_[start + 1] == separator_ &&
                               separator_ != '\n' && (cells_ == 1 || separator_ == '\t');
    const bool may_span_lines = quotes_span_lines_ && !is_lone_token;
    const std::size_t limit = std::min(text_.size(), start + longest_quoted_cell);
    unquoted_.clear();
    for (std::size_t at = start + 1; at < limit; ++at) {
      if (text_[at] == '\n' && !may_span_lines) break;
      if (text_[at] == '"' && (++at == text_.size() || text_[at] != '"')) {
        while (!ends_cell(at) && text_[at] == ' ') ++at;
        return ends_cell(at) ? std::optional(at) : std::nullopt;
      }
      unquoted_.push_back(text_[at]);
    }
    return std::nullopt;
  }

  std::string_view text_;
  char separator_;
  bool quotes_span_lines_;
  std::string unquoted_;
  std::size_t cells_ = 0;
};

Table split_start(std::string_view line, char separator) {
  std::size_t size = std::min<std::size_t>(line.size(), 4096);
  while (size < line.size() && is_continuation(line[size])) --size;
  return split_rows(line.substr(0, size), separator);
}

// As in "cold 1,234", where the comma separates thousands and not cells.
bool commas_are_in_numbers(std::string_view line) {
  const Table parts = split_start(line, ' ');
  if (parts.rows() == 0 || parts.width(0) < 2) return false;
  for (std::size_t column = 0; column < parts.width(0); ++column) {
    const std::string_view cell = parts.cell(0, column);
    if (cell.find(',') != std::string_view::npos && (cell.back() == ',' || !is_number(cell))) return false;
  }
  return true;
}

bool splits(std::string_view line, char separator) {
  if (line.find(separator) == std::string_view::npos) return false;
  if (separator == ',' && commas_are_in_numbers(line)) return false;
  const Table row = split_start(line, separator);
  return line.back() == separator || (row.rows() > 0 && row.width(0) > 1);
}

bool is_header(std::string_view line, char separator) {
  const Table row = split_start(line, separator);
  for (std::size_t column = 0; row.rows() > 0 && row.width(0) > 1 && column < row.width(0); ++column) {
    const Heading heading = heading_of(row.cell(0, column));
    if (heading == Heading::word || heading == Heading::target) return true;
  }
  return false;
}

bool has_cells(std::string_view text, char separator, std::size_t cells) {
  if (!text.starts_with('#') || ((separator == ' ' || separator == '\n') && text.starts_with("# ")))
    return false;
  Table row;
  RowSplitter splitter(text, separator);
  splitter.split(0, row);
  row.end_row(0);
  return splitter.cells() >= cells && row.width(0) <= cells;
}

// "#,word,count" is no comment.
bool is_numbered_header(std::string_view line, char separator) {
  return separator != ' ' && line.size() > 2 && line[0] == '#' && line[1] == separator &&
         is_header(std::string("id").append(line.substr(1)), separator);
}

}  // namespace

std::optional<char> find_separator(std::string_view text) {
  Lines first(text);
  if (!first.next_filled()) return std::nullopt;
  if (const auto declared = declared_separator(first.line())) return declared;
  const std::vector<std::string_view> sample = sample_lines(text);
  const auto splits_most = [&](char separator) {
    const auto split = std::count_if(sample.begin(), sample.end(),
                                     [&](std::string_view line) { return splits(line, separator); });
    return 2 * static_cast<std::size_t>(split) > sample.size();
  };
  // Under the header "word,synonyms", semicolons in the cells are text.
  for (const char separator : {'\t', ';', ','}) {
    const bool splits_alone = separator != ',' || sample[0].find_first_of("\t;") == std::string_view::npos;
    if (splits_alone && is_header(sample[0], separator) && splits_most(separator)) return separator;
  }
  for (const char separator : {'\t', ';', ','}) {
    if (splits_most(separator)) return separator;
  }
  // Titles or rows without a count may outnumber the full rows.
  for (const char separator : {'\t', ';', ','}) {
    const auto end = sample.begin() + static_cast<std::ptrdiff_t>(std::min<std::size_t>(sample.size(), 5));
    if (std::any_of(sample.begin(), end, [&](std::string_view line) { return is_header(line, separator); })) {
      return separator;
    }
  }
  return splits_most(' ') ? std::optional(' ') : std::nullopt;
}

Table split_rows(std::string_view text, char separator, const SplitRules& rules) {
  const std::optional<KnownHeader>& header = rules.header;
  Table table;
  table.separator = separator;
  table.reserve(text.size(), static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')) + 1);
  RowSplitter splitter(text, separator, rules.quotes_span_lines);
  for (Lines lines(text, rules.lines_before); lines.next();) {
    if (is_blank_or_comment(lines.line()) &&
        (table.rows() > 3 || !is_numbered_header(lines.line(), separator)) &&
        !(header && lines.number() > header->line &&
          has_cells(lines.line_and_rest(), separator, header->cells))) {
      table.comments.note(lines.line(), lines.number());
      continue;
    }
    if (table.rows() == 0 && declared_separator(lines.line())) continue;
    const std::size_t end =
        splitter.split(static_cast<std::size_t>(lines.line().data() - text.data()), table);
    table.keeps_empty_rows = rules.keeps_empty_rows && header && lines.number() > header->line;
    table.end_row(lines.number());
    while (lines.rest().size() > text.size() - end) lines.next();
  }
  return table;
}

}  // namespace wordgraph::detail
