#include "formats/pronouncing/bare_sounds.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

#include "formats/headings.hpp"
#include "formats/layouts.hpp"
#include "formats/lines.hpp"
#include "formats/numbers.hpp"
#include "formats/table/separated.hpp"
#include "text/phonemes.hpp"
#include "text/sound_symbols.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::string_view cell_gaps = "\t,;";

bool has_capitals(std::string_view text) {
  return (traits_of(text) & trait::capital) != 0;
}

// A short file may have a phoneme only at the start of words.
bool is_like(std::string_view first, std::string_view next) {
  if (is_arpabet_symbol(first) && is_arpabet_symbol(next)) return has_capitals(first) == has_capitals(next);
  for (const char* sign : {"ˈ", "˥", "˦", "˧", "˨", "˩"}) {
    if (first.find(sign) != std::string_view::npos) return true;
  }
  if (first.starts_with('/') || (has_ipa(first) && is_like_a_phoneme(first))) return true;
  const char* at = first.data();
  return !first.empty() && next_point(at) < U'Ѐ' && !has_capitals(next) && is_one_character(first);
}

bool starts_with_phonemes(const Entries& entries) {
  const std::size_t stride = 1 + entries.sounds.size() / 2000;
  std::unordered_set<std::string_view> inventory;
  for (std::size_t index = 0; index < entries.sounds.size(); index += stride)
    for_each_part(entries.sounds[index], " \t", [&](std::string_view piece) { inventory.insert(piece); });
  std::size_t index = 0;
  std::size_t tried = 0;
  std::size_t phonemes = 0;
  for (Lines lines(entries.text); lines.next(); ++index) {
    if (index % stride != 0 || entries.sounds[index].empty()) continue;
    ++tried;
    const std::string_view first = lines.line();
    const std::string_view next =
        std::string_view(entries.sounds[index]).substr(0, entries.sounds[index].find(' '));
    // A letter's name starts with itself: "B B IY1".
    if (first != next && (inventory.contains(first) || is_like(first, next))) ++phonemes;
  }
  return tried > 1 && 4 * phonemes >= 3 * tried;
}

// "kæt cat" has a spelling too.
bool is_table_between_spaces(const std::vector<std::string_view>& sample) {
  std::set<std::size_t> widths;
  std::size_t syllabic = 0;
  for (const std::string_view line : sample) {
    std::size_t width = 0;
    for_each_part(line, " ", [&](std::string_view /*piece*/) { ++width; });
    widths.insert(width);
    syllabic += is_syllabic(line.substr(0, line.find(' '))) ? 1U : 0U;
  }
  return widths.size() == 1 && *widths.begin() > 1 && 2 * syllabic > sample.size();
}

}  // namespace

void restore_first_phonemes(Entries& entries, const LayoutContext& context) {
  const bool was_told = !context.column.empty() || !context.sound_column.empty() || !context.pattern.empty();
  if (was_told || entries.sounds.empty() || !entries.has_spellings || !starts_with_phonemes(entries)) return;
  std::size_t index = 0;
  for (Lines lines(entries.text); lines.next(); ++index)
    entries.sounds[index].insert(0, std::string(lines.line()) + ' ');
  entries.has_spellings = false;
  context.notice("its lines start with phonemes, so each was read as a pronunciation alone; " +
                 option("column", "1") + " takes the first for a spelling");
}

std::optional<Entries> read_bare_sounds_layout(std::string_view text, const LayoutContext& context) {
  if (!context.sounds || !context.column.empty()) return std::nullopt;
  const std::vector<std::string_view> sample = sample_lines(text);
  if (sample.empty()) return std::nullopt;
  const bool has_header = heading_of(sample[0]) == Heading::sound;
  if (!has_header && (context.sound_column != "1" || is_table_between_spaces(sample))) return std::nullopt;
  const auto has_cells = [](std::string_view line) {
    bool are_phonemes = true;
    for_each_part(line, cell_gaps, [&](std::string_view cell) {
      are_phonemes = are_phonemes && is_like_a_phoneme(cell) && (cell.size() == 1 || !is_number(cell));
    });
    return line.find_first_of(cell_gaps) != std::string_view::npos && !are_phonemes &&
           !(line.starts_with('/') && line.ends_with('/'));
  };
  if (2 * static_cast<std::size_t>(std::count_if(sample.begin(), sample.end(), has_cells)) > sample.size())
    return std::nullopt;
  const std::optional<char> separator = find_separator(text);
  const bool parts_phonemes = separator && !sample[0].starts_with('/');
  if (context.is_named_as_table() && separator.value_or(' ') == ' ') return std::nullopt;
  Entries entries;
  entries.has_spellings = false;
  Lines lines(text);
  if (has_header) lines.next_filled();
  while (lines.next_filled()) {
    std::string& sounds = entries.sounds.emplace_back(trimmed(lines.line()));
    if (parts_phonemes) std::replace(sounds.begin(), sounds.end(), *separator, ' ');
    entries.add(sounds, lines.number());
  }
  return entries;
}

}  // namespace wordgraph::detail
