// A word and then its phonemes between spaces, as in CMUdict. Other pronouncing dictionaries are tables.
#include <algorithm>

#include "formats/headings.hpp"
#include "formats/layouts.hpp"
#include "formats/lines.hpp"
#include "formats/table/separated.hpp"

namespace wordgraph::detail {
namespace {

bool is_arpabet(std::string_view text) {
  return text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ012 ") == std::string_view::npos;
}

// What follows the line's first word, without a trailing comment.
std::string_view after_word(std::string_view line) {
  std::string_view rest = trimmed(line.substr(std::min(line.find_first_of(" \t"), line.size())));
  // Kaldi puts a probability first.
  if (rest.starts_with("0.") || rest.starts_with("1."))
    rest.remove_prefix(std::min(rest.find_first_not_of("0123456789. "), rest.size()));
  if (rest.starts_with('#')) return {};
  return trimmed(rest.substr(0, rest.find(" #")));
}

bool is_transcription(std::string_view text) {
  if (text.size() > 2 && text.starts_with('/') && text.ends_with('/')) return true;
  const auto spaces = static_cast<std::size_t>(std::count(text.begin(), text.end(), ' '));
  const auto points =
      text.size() - static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_continuation));
  const bool has_letters = text.find_first_not_of("0123456789.,- ") != std::string_view::npos;
  return spaces > 0 && has_letters &&
         (is_arpabet(text) ? points <= 4 * spaces + 3 : 2 * points <= 5 * spaces + 3);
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
  const auto found = std::count_if(sample.begin(), sample.end(),
                                   [](std::string_view line) { return is_transcription(after_word(line)); });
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
    const std::string_view sounds = after_word(line);
    // The old CMUdict spells out the sign: "#SHARP-SIGN  SH AA1 R P S AY1 N".
    const bool is_comment =
        line.starts_with('#') && (word.size() == 1 || sounds.empty() || !is_arpabet(sounds));
    const bool is_header = entries.origins.empty() && heading_of(sounds) == Heading::sound;
    if (line.empty() || line.starts_with(";;;") || is_comment || is_header) continue;
    entries.add(word, lines.number());
    entries.sounds.emplace_back(sounds);
  }
  return entries;
}

}  // namespace wordgraph::detail
