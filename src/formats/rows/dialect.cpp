// Tells how a text parts its cells.
#include <set>

#include "formats/lines.hpp"
#include "formats/rows/splitter.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::string_view usual_separators = "\t;,";
constexpr std::size_t npos = std::string_view::npos;

// Asks about the cells at the start of a line, if it has that separator.
template <class Test>
bool cells_of(std::string_view line, char separator, Test test) {
  if (line.substr(0, 1U << 16U).find(separator) == npos) return false;
  std::size_t size = std::min<std::size_t>(line.size(), 1U << 16U);
  while (size < line.size() && is_continuation(line[size])) --size;
  FileRow row;
  std::deque<std::string> store;
  split_row(line.substr(0, size), {separator}, row, store);
  return row.exact.size() > 1 && test(row);
}

bool splits(std::string_view line, char separator) {
  // "cold 1,234"
  const auto is_whole = [](std::string_view cell) {
    return cell.find(',') == npos || (!cell.ends_with(',') && is_number(cell));
  };
  const auto has_commas_only_in_numbers = [&](const FileRow& row) {
    return std::ranges::all_of(row.exact, is_whole);
  };
  return cells_of(line, separator, [](const FileRow& /*row*/) { return true; }) &&
         (separator != ',' || !cells_of(line, Dialect::spaces, has_commas_only_in_numbers));
}

// "read /rɛd/, /rid/", "cot: a bed, for babies", and Kaldi's "cat 1.0" before a tab.
bool starts_with_spaced_word(std::string_view line) {
  const std::size_t gap = line.find_first_of(" \t,;", 1);
  const std::size_t tab = line.find('\t');
  return gap != npos && line[gap] == ' ' && (tab == npos || is_number(line.substr(gap + 1, tab - gap - 1)));
}

char separator_of(std::string_view text, std::span<const std::string_view> sample, const Reading& reading,
                  const Roles& roles) {
  const std::span top = sample.first(std::min<std::size_t>(sample.size(), 10));
  // A title has no vote.
  const auto has_separator = [](std::string_view line) {
    return line.find_first_of(usual_separators) != npos;
  };
  if (sample.size() > 1 && top[0].find(' ') != npos && !has_separator(top[0]) && has_separator(top[1]))
    sample = sample.subspan(1);
  const auto splits_most = [&](char mark) {
    return most_of(sample, [&](auto line) { return splits(line, mark); });
  };
  const auto has_header = [&](char mark) {
    const auto is_header = [&](const FileRow& row) { return roles.are_named_by(row); };
    // A heading may wrap.
    return std::ranges::any_of(top, [&](std::string_view line) {
      return cells_of({line.data(), text.data() + text.size()}, mark, is_header);
    });
  };
  if (const char named = reading.separator; named != 0) {
    const bool occurs = std::ranges::any_of(sample, [&](auto line) { return splits(line, named); });
    if (reading.decoding.is_companion ? splits_most(named) || has_header(named) : occurs) return named;
  }
  if (reading.any_chars && roles.all[0].is_named(top[0])) return Dialect::none;
  // Under the header "word,synonyms", semicolons in the cells are text.
  char by_header = 0;
  for (const char mark : usual_separators) {
    if (by_header == 0 && has_header(mark)) by_header = mark;
    if (has_header(mark) && splits_most(mark)) return mark;
  }
  if (roles.takes_text() && by_header == 0 && most_of(sample, starts_with_spaced_word))
    return Dialect::spaces;
  for (const char mark : usual_separators) {
    if (splits_most(mark)) return mark;
  }
  // Titles, short rows or the lines of long cells may outnumber the full rows.
  return by_header != 0 ? by_header : splits_most(Dialect::spaces) ? Dialect::spaces : Dialect::none;
}

// A table has a row that fills all its columns, such as its header, or else as many tabs on every row.
bool has_aligning_tabs(std::string_view text, const Roles& roles) {
  std::set<std::size_t> sizes;
  std::size_t widest = 0;
  std::size_t fullest = 0;
  FileRow row;
  std::deque<std::string> store;
  const auto is_filled = [](std::string_view cell) { return !cell.empty(); };
  for (text = text.find("\t\t") == npos ? "" : text.substr(0, text.find('\n', 1U << 22U)); !text.empty();) {
    store.clear();
    const std::size_t size =
        split_row(text, {.separator = '\t', .has_stray_quotes = roles.is_word_list}, row, store);
    text.remove_prefix(std::min(text.size(), size + 1));
    const auto filled = static_cast<std::size_t>(std::ranges::count_if(row.exact, is_filled));
    if (filled < 2 || row.line.starts_with("# ")) continue;
    sizes.insert(row.exact.size());
    widest = std::max(
        widest,
        row.width - static_cast<std::size_t>(std::ranges::find_if(row.exact, is_filled) - row.exact.begin()));
    fullest = std::max(fullest, filled);
  }
  return sizes.size() > 1 && widest > fullest;
}

}  // namespace

std::optional<char> declared_separator(std::string_view line) {
  if (line.starts_with('"')) line.remove_prefix(1);
  if (line.size() < 5 || (!line.starts_with("sep=") && !line.starts_with("SEP=")) || !is_ascii(line))
    return std::nullopt;
  if (line.substr(4) == "\\t") return '\t';
  return line.find_first_not_of(std::string{line[4], '"', ' '}, 5) == npos ? std::optional(line[4])
                                                                           : std::nullopt;
}

Dialect dialect_of(std::string_view text, const Reading& reading, const Roles& roles) {
  Lines first(text);
  std::vector<std::string_view> sample = sample_lines(text);
  // An empty cell tells nothing of the separator.
  if (roles.keeps_quoted_empty_rows) std::erase(sample, R"("")");
  if (!first.next_filled() || sample.empty()) return {};
  const std::optional<char> declared = declared_separator(first.line());
  const char separator = declared ? *declared : separator_of(text, sample, reading, roles);
  // A spreadsheet's single column shows in its name, its heading or its quotes.
  const bool is_column =
      separator == Dialect::none && (reading.is_named_as_table() || roles.all[0].is_named(sample[0]));
  return {.separator = separator,
          .aligns = separator == '\t' && !declared && has_aligning_tabs(text, roles),
          .has_quotes = separator != Dialect::none || (is_column && text.find('"') != npos) ||
                        most_of(sample, [](std::string_view line) { return line.starts_with('"'); }) ||
                        (roles.keeps_quoted_empty_rows &&
                         (text.starts_with("\"\"\n") || text.find("\n\"\"\n") != npos)),
          .has_guards = separator == ',' || separator == ';' || (is_column && !reading.has_ending(".tsv")),
          .has_stray_quotes = roles.is_word_list};
}

}  // namespace wordgraph::detail
