#include "formats/roles/readers.hpp"
#include "formats/rows/rows.hpp"
#include "text/typed_words.hpp"

namespace wordgraph::detail {
namespace {

// Lines such as "1. cot: a small bed, for babies". One goes on with the clue above it if it is indented
// further, or lacks the sign that that one has.
struct ClueLines {
  Clues clues;
  Examples doubtful;
  Examples headings;
  bool had_sign = false;
  std::size_t indent = 0;
  std::size_t last_line = 0;

  void add(const FileRow& row, bool is_numbered) {
    const bool is_apart = std::exchange(last_line, row.origin) + 1 < row.origin;
    const std::string unnumbered = is_numbered && row.is_typed && is_digits(row[0]) ? row.rest(1) : "";
    const std::optional<std::string_view> item = unnumbered.empty() ? after_bullet(row.line) : unnumbered;
    const std::string_view line = trimmed(item.value_or(row.line));
    const std::size_t end = std::min({line.find_first_of(" \t:,;="), line.find("："), line.size()});
    std::string_view clue = trimmed(line.substr(end));
    for (const std::string_view sign : {":", "：", ",", ";", "=", "- ", "–", "—"}) {
      if (clue.starts_with(sign)) clue = trimmed(clue.substr(sign.size()));
    }
    const bool has_sign = clue != trimmed(line.substr(end)) || line.substr(end).starts_with('\t');
    const bool is_indented = row.line.find_first_not_of(" \t") > indent && (!has_sign || line[end] == ',');
    if (!clues.empty() && !item && (is_indented || (had_sign && !has_sign))) {
      if (is_apart && !is_indented) return headings.note(row);
      if (!is_indented) doubtful.note(row);
      return carry_on(line);
    }
    clues.emplace_back(line.substr(0, end), clue);
    had_sign = has_sign;
    indent = row.line.find_first_not_of(" \t");
  }

  void carry_on(std::string_view more) {
    if (!clues.empty()) clues.back().second.append(clues.back().second.empty() ? "" : " ").append(more);
  }
};

// Headings are single words, unless both are known.
bool is_clue(const FileRow& row, std::size_t named) {
  const auto has_space = [](std::string_view cell) {
    return trimmed(cell).find(' ') != std::string_view::npos;
  };
  const std::string last = folded(row[row.width - 1]);
  if (row[0].starts_with('#') || last == "clues" || last == "clues:") return false;
  return row.is_typed ? row.width > 2 || row[0].ends_with(':')
                      : named < 2 && std::ranges::any_of(row.exact, has_space);
}

}  // namespace

Clues read_clues(const Reading& reading) {
  static const std::string answers = std::string(word_headings) + "answer|solution|";
  Rows rows(
      reading,
      {{{Role::Holds::word, answers}, {Role::Holds::text, "|clue|clues|definition|meaning|hint|"}}, is_clue});
  std::optional<std::size_t> clue = rows.column_of(1);
  // Without their headings, the word is in the first column of words, and the clue in the only other one of
  // text.
  std::vector<std::size_t> texts = rows.columns_where(&ColumnShape::is_text);
  std::erase(texts, clue);
  std::stable_partition(texts.begin(), texts.end(), [&](std::size_t at) { return rows.columns[at].words; });
  const std::size_t word = rows.column_of(0).value_or(texts.empty() ? 0 : texts[0]);
  std::erase(texts, word);
  if (!clue && texts.size() <= 1) clue = texts.empty() ? word + 1 : texts[0];
  // Commas that nobody quoted belong to the clue.
  const bool runs_on =
      clue && *clue + 1 == rows.header.size() && (rows.separator() == ',' || rows.separator() == ';');
  ClueLines lines;
  rows.for_each([&](const FileRow& row) {
    // People put a space after a comma, and spreadsheets do not.
    const bool has_commas = row.width > 2 && rows.separator() != '\t' && row.exact[2].starts_with(' ');
    const bool is_prose =
        rows.header.empty() && (has_commas || row[word].find_first_of(" :=") != std::string_view::npos);
    if (rows.text && (row.is_typed || row.exact.size() == 1 || is_prose))
      return lines.add(row, rows.columns[0].is_index);
    if (!clue) rows.refuse(row, "several columns could hold the clue; head two columns word and clue");
    std::string text(row[*clue]);
    for (std::size_t at = *clue + 1; runs_on && at < row.width; ++at)
      text.append(1, rows.separator()).append(row.exact[at]);
    if (!row[word].empty()) return lines.clues.push_back({std::string(row[word]), text});
    if (!text.empty()) lines.carry_on(text);
  });
  if (lines.headings.count > 0) reading.notice("skipped " + lines.headings.told("title"));
  if (lines.doubtful.count > 0)
    reading.notice("joined to the clue above it " + lines.doubtful.told("line", " without a colon or dash"));
  return std::move(lines.clues);
}

}  // namespace wordgraph::detail
