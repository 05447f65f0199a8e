#include "formats/pronouncing/probabilities.hpp"

#include <algorithm>
#include <optional>

#include "formats/lines.hpp"
#include "formats/numbers.hpp"
#include "formats/table/separated.hpp"
#include "text/sound_symbols.hpp"

namespace wordgraph::detail {
namespace {

std::optional<double> value_of(std::string_view field) {
  const std::optional<double> value = parse_number(field, '.');
  return value && !field.starts_with("0,") ? value : parse_number(field, ',');
}

bool is_probability(std::string_view field) {
  const double value = value_of(field).value_or(-1);
  return value >= 0 && value <= 1;
}

struct NumberedLine {
  std::string_view spelling;
  std::string_view first_number;  // Empty if there is none.
  std::string_view sounds;
};

// SAMPA has digits among its phonemes, so one that stands alone is a number only if `digits_too`.
NumberedLine split_line(std::string_view line, char separator, bool digits_too) {
  line = trimmed(line);
  const std::string gaps{separator, ' ', '\t'};
  const std::size_t end =
      line.find(separator) == std::string_view::npos ? line.find_first_of(gaps) : line.find(separator);
  if (end == std::string_view::npos) return {};
  NumberedLine parts{line.substr(0, end), {}, line.substr(end + 1)};
  // "cat 1.0", and then a tab.
  for (std::size_t space = parts.spelling.find(' '); space != std::string_view::npos;
       space = parts.spelling.find(' ', space + 1)) {
    const std::string_view field =
        parts.spelling.substr(space + 1, parts.spelling.find(' ', space + 1) - space - 1);
    if (field.size() < 3 || !is_probability(field)) continue;
    parts = {line.substr(0, space), {}, line.substr(space + 1)};
  }
  for (std::size_t start = 0, stop = 0;; parts.sounds.remove_prefix(stop)) {
    start = parts.sounds.find_first_not_of(gaps);
    stop = parts.sounds.find_first_of(gaps, start);
    if (stop == std::string_view::npos) break;
    const std::string_view field = parts.sounds.substr(start, stop - start);
    const bool stands_apart = separator != ' ' && parts.sounds[stop] == separator;
    if (!is_number(field) ||
        (field.size() == 1 && !(digits_too && (stands_apart || parts.first_number.empty()))))
      break;
    if (parts.first_number.empty()) parts.first_number = field;
  }
  parts.sounds.remove_prefix(std::min(parts.sounds.find_first_not_of(gaps), parts.sounds.size()));
  return parts;
}

// A heading would stand over the numbers.
bool has_header(std::span<const std::string_view> sample, char separator) {
  const auto is_header = [&](std::string_view line) {
    const Table row = split_rows(line, separator);
    if (row.rows() == 0 || row.width(0) < 3 || !split_line(line, separator, true).first_number.empty())
      return false;
    for (std::size_t column = 1; column < row.width(0); ++column) {
      if (!is_like_a_phoneme(row.cell(0, column))) return true;
    }
    return false;
  };
  const auto top = sample.first(std::min<std::size_t>(sample.size(), 5));
  return std::any_of(top.begin(), top.end(), is_header);
}

}  // namespace

void remove_probabilities(std::string& text, const LayoutContext& context) {
  if (!context.sounds || !context.sound_column.empty() || !context.pattern.empty()) return;
  const std::vector<std::string_view> sample = sample_lines(text);
  if (sample.empty() || sample[0].starts_with("{") || sample[0].starts_with("[\"") ||
      sample[0].starts_with("[[") || sample[0] == "[")
    return;
  const char separator = find_separator(text).value_or(' ');
  const bool names_columns =
      !context.column.empty() || (!context.frequency_column.empty() && context.frequency_column != "none");
  if (separator != ' ' && (names_columns || has_header(sample, separator))) return;
  std::size_t numbered = 0;
  for (const std::string_view line : sample) {
    const std::string_view number = split_line(line, separator, true).first_number;
    numbered += number.empty() ? 0U : 1U;
    const bool is_count = number.size() > 1 && !is_probability(number);
    if (is_count && separator != ' ') return;
  }
  const bool digits_too = 10 * numbered >= 9 * sample.size();

  std::string bare;
  std::size_t count = 0;
  std::string example;
  for (Lines lines(text); lines.next(); bare += '\n') {
    const NumberedLine parts = split_line(lines.line(), separator, digits_too);
    if (parts.first_number.empty() || is_blank_or_comment(lines.line()) || lines.line().starts_with(";;;")) {
      bare += lines.line();
      continue;
    }
    if (separator != ' ' && parts.first_number.size() == 1 && !is_probability(parts.first_number)) return;
    bare.append(parts.spelling).append(1, separator).append(parts.sounds);
    if (count++ == 0)
      example = in_quotes(parts.first_number) + " (line " + std::to_string(lines.number()) + ")";
  }
  if (count == 0) return;
  context.notice("passed over the probabilities on " + counted(count, "line") + ", such as " + example);
  text = std::move(bare);
}

}  // namespace wordgraph::detail
