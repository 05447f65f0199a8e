#include "formats/pronouncing/probabilities.hpp"

#include <algorithm>
#include <optional>

#include "formats/headings.hpp"
#include "formats/lines.hpp"
#include "formats/numbers.hpp"
#include "formats/table/separated.hpp"
#include "text/phonemes.hpp"
#include "text/sound_symbols.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::size_t npos = std::string_view::npos;

bool is_probability(std::string_view field) {
  const double value = parse_number(field, field.find(',') == npos ? '.' : ',').value_or(-1);
  return value >= 0 && value <= 1;
}

struct NumberedLine {
  std::string_view spelling;
  std::string_view first_number;  // Empty if there is none.
  std::string_view sounds;
};

// Finds the numbers of a line, by what the rest of its file is like.
class LineSplitter {
 public:
  LineSplitter(std::span<const std::string_view> sample, char separator) : gaps_{separator, ' ', '\t'} {
    std::size_t numbered = 0;
    bool has_digit_phonemes = false;
    for (const std::string_view line : sample) {
      const NumberedLine parts = split(line);
      numbered += parts.first_number.empty() ? 0U : 1U;
      for_each_part(parts.sounds, gaps_, [&](std::string_view piece) {
        has_digit_phonemes = has_digit_phonemes || piece == "1" || piece == "0";
      });
    }
    // SAMPA has digits among its phonemes, and "web 1.0" may be a word.
    if (10 * numbered < 9 * sample.size()) lone_digits_ = has_digit_phonemes ? "" : "01";
    splits_spellings_ = numbered > 1 && 10 * numbered >= sample.size();
  }

  [[nodiscard]] NumberedLine split(std::string_view line) const {
    line = trimmed(line);
    const std::size_t end =
        line.find(separator()) == npos ? line.find_first_of(gaps_) : line.find(separator());
    if (end == npos) return {};
    const std::size_t size = splits_spellings_ ? size_of_spelling(line.substr(0, end)) : end;
    NumberedLine parts{line.substr(0, size), {}, line.substr(size + 1)};
    while (true) {
      parts.sounds.remove_prefix(std::min(parts.sounds.find_first_not_of(gaps_), parts.sounds.size()));
      const std::size_t stop = parts.sounds.find_first_of(gaps_);
      const std::string_view field = parts.sounds.substr(0, stop);
      if (stop == npos || !is_number(field)) return parts;
      const bool has_own_cell =
          separator() != ' ' && parts.sounds[stop] == separator() && parts.sounds.find(' ') != npos;
      if (field.size() == 1 && !has_own_cell &&
          (lone_digits_.find(field) == npos || !parts.first_number.empty()))
        return parts;
      if (parts.first_number.empty()) parts.first_number = field;
      parts.sounds.remove_prefix(stop);
    }
  }

  // Its headings would stand over the numbers.
  [[nodiscard]] bool is_header(std::string_view line) const {
    const Table row = split_rows(line, separator());
    if (row.rows() == 0 || row.width(0) < 3 || !split(line).first_number.empty()) return false;
    for (std::size_t column = 1; column < row.width(0); ++column) {
      const std::string_view cell = row.cell(0, column);
      if (separator() == ' ' ? heading_of(cell) == Heading::sound : !is_like_a_phoneme(cell)) return true;
    }
    return false;
  }

 private:
  [[nodiscard]] char separator() const { return gaps_[0]; }

  // Kaldi may write "cat 1.0", and then a tab.
  static std::size_t size_of_spelling(std::string_view cell) {
    for (std::size_t space = cell.find(' '); space != npos; space = cell.find(' ', space + 1)) {
      if (is_probability(cell.substr(space + 1, cell.find(' ', space + 1) - space - 1))) return space;
    }
    return cell.size();
  }

  std::string gaps_;
  std::string_view lone_digits_ = "0123456789";  // Those that are numbers even where they stand alone.
  bool splits_spellings_ = true;
};

// Spaces part both its columns and its phonemes, so the columns get tabs.
std::string as_table(std::string_view text, const LineSplitter& splitter) {
  std::string table;
  for (Lines lines(text); lines.next(); table += '\n') {
    const NumberedLine parts = splitter.split(lines.line());
    if (parts.spelling.empty() || is_blank_or_comment(lines.line())) {
      table += lines.line();
    } else if (splitter.is_header(lines.line())) {
      for_each_part(lines.line(), " ", [&](std::string_view heading) { table.append(heading) += '\t'; });
    } else {
      table.append(parts.spelling).append("\t").append(parts.first_number).append("\t").append(parts.sounds);
    }
  }
  return table;
}

bool is_json(std::string_view line) {
  return line == "[" || line.starts_with('{') || line.starts_with("[\"") || line.starts_with("[[") ||
         line.starts_with("[{");
}

}  // namespace

void remove_probabilities(std::string& text, const LayoutContext& context) {
  if (!context.sounds || !context.sound_column.empty() || !context.pattern.empty()) return;
  const std::vector<std::string_view> sample = sample_lines(text);
  if (sample.empty() || is_json(sample[0])) return;
  const char separator = find_separator(text).value_or(' ');
  const LineSplitter splitter(sample, separator);
  bool has_numbers = false;
  bool is_table = (separator != ' ' && !context.column.empty()) ||
                  (!context.frequency_column.empty() && context.frequency_column != "none");
  for (std::size_t row = 0; row < sample.size(); ++row) {
    const std::string_view number =
        sample[row].starts_with(";;;") ? "" : splitter.split(sample[row]).first_number;
    has_numbers = has_numbers || !number.empty();
    is_table =
        is_table || (number.empty() ? row < 5 && splitter.is_header(sample[row]) : !is_probability(number));
  }
  if (is_table && has_numbers && separator == ' ') text = as_table(text, splitter);
  if (is_table) return;

  std::string bare;
  std::size_t count = 0;
  std::string example;
  for (Lines lines(text); lines.next(); bare += '\n') {
    const NumberedLine parts = splitter.split(lines.line());
    if (parts.first_number.empty() || is_blank_or_comment(lines.line()) || lines.line().starts_with(";;;")) {
      bare += lines.line();
      continue;
    }
    if (separator != ' ' && !is_probability(parts.first_number)) return;  // Counts, after all.
    bare.append(parts.spelling).append(1, separator).append(parts.sounds);
    if (count++ == 0)
      example = in_quotes(parts.first_number) + " (line " + std::to_string(lines.number()) + ")";
  }
  if (count == 0) return;
  context.notice("passed over the probabilities on " + counted(count, "line") + ", such as " + example);
  text = std::move(bare);
}

}  // namespace wordgraph::detail
