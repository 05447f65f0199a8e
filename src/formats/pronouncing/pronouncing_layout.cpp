// A word and then its phonemes between spaces, as in CMUdict. Other pronouncing dictionaries are tables.
#include <algorithm>

#include "formats/headings.hpp"
#include "formats/layouts.hpp"
#include "formats/lines.hpp"
#include "formats/numbers.hpp"
#include "formats/pronouncing/transcriptions.hpp"
#include "formats/table/separated.hpp"

namespace wordgraph::detail {
namespace {

bool is_in_capitals(std::string_view text) {
  return text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ012 ") == std::string_view::npos;
}

// What follows the first of `gaps`, without a trailing comment.
std::string_view after_word(std::string_view line, std::string_view gaps) {
  const std::string_view rest = trimmed(line.substr(std::min(line.find_first_of(gaps), line.size())));
  return rest.starts_with('#') ? "" : trimmed(rest.substr(0, rest.find(" #")));
}

bool holds_pronunciation(std::string_view line) {
  std::string_view rest = after_word(line, line.find('\t') == std::string_view::npos ? " " : "\t");
  while (is_number(rest.substr(0, rest.find_first_of(" \t")))) rest = after_word(rest, " \t");
  return is_transcription(rest.substr(0, rest.find('\t'))) || is_transcription(rest);
}

}  // namespace

bool looks_like_pronunciations(std::string_view text) {
  const std::vector<std::string_view> sample = sample_lines(text);
  if (sample.empty()) return false;
  for (const char separator : {'\t', ',', ';'}) {
    const Table header = split_rows(sample[0].size() < 2000 ? sample[0] : "", separator);
    for (std::size_t column = 1; sample.size() > 1 && header.rows() > 0 && column < header.width(0);
         ++column) {
      if (heading_of(header.cell(0, column)) == Heading::sound) return true;
    }
  }
  const auto found = std::count_if(sample.begin(), sample.end(), [](std::string_view line) {
    return line.size() < max_word_bytes && holds_pronunciation(line);
  });
  return 2 * static_cast<std::size_t>(found) > sample.size();
}

std::optional<Entries> read_pronouncing_layout(std::string_view text, const LayoutContext& context) {
  if (!context.sounds || !context.sound_column.empty()) return std::nullopt;
  // Notes may outnumber the words of a short file, and commas may stand between variants.
  std::size_t lines_seen = 0;
  std::size_t spaced = 0;
  for (const std::string_view line : sample_lines(text)) {
    if (line.starts_with(";;;")) continue;
    ++lines_seen;
    const std::size_t gap = line.find_first_of(" \t,;", 1);
    if (gap != std::string_view::npos && line[gap] == ' ' && line.find('\t') == std::string_view::npos)
      ++spaced;
  }
  if (2 * spaced <= lines_seen) return std::nullopt;

  Entries entries;
  for (Lines lines(text); lines.next();) {
    const std::string_view line = trimmed(lines.line());
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    const std::string_view sounds = after_word(line, " \t");
    // The old CMUdict spells out the sign: "#SHARP-SIGN  SH AA1 R P S AY1 N".
    const bool is_comment =
        line.starts_with('#') && (word.size() == 1 || sounds.empty() || !is_in_capitals(sounds));
    const bool is_header = entries.origins.empty() && heading_of(sounds) == Heading::sound;
    if (line.empty() || line.starts_with(";;;") || is_comment || is_header) continue;
    entries.add(word, lines.number());
    entries.sounds.emplace_back(sounds);
  }
  return entries;
}

}  // namespace wordgraph::detail
