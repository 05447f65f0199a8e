#include "text/transcriptions.hpp"

#include <algorithm>

#include "text/phonemes.hpp"
#include "text/sound_symbols.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::string_view list_gaps = " \t,;";

// Past the slash or bracket that closes the one at `start`, or 0.
std::size_t end_of_span(std::string_view cell, std::size_t start) {
  if (start >= cell.size() || (cell[start] != '/' && cell[start] != '[')) return 0;
  const char closer = cell[start] == '/' ? '/' : ']';
  std::size_t end = cell.find(closer, start + 1);
  // X-SAMPA's rising tone is _/.
  while (end != std::string_view::npos && end + 1 < cell.size() && cell[end - 1] == '_')
    end = cell.find(closer, end + 1);
  return end + 1;
}

}  // namespace

Transcriptions transcriptions_in(std::string_view cell) {
  Transcriptions found;
  const auto add = [&](std::string_view text) {
    for_each_part(text, ",;", [&](std::string_view one) {
      if (!trimmed(one).empty()) found.all.push_back(trimmed(one));
    });
  };
  const std::size_t first_end = end_of_span(cell, 0);
  const bool starts_closed = first_end == cell.size() ||
                             (first_end > 0 && list_gaps.find(cell[first_end]) != std::string_view::npos);
  if (!starts_closed) {
    const std::size_t opener = std::min(cell.find(" /"), cell.find(" ["));
    found.is_tangled = opener != std::string_view::npos && end_of_span(cell, opener + 1) > opener + 3;
    add(cell);
    return found;
  }
  for (std::size_t start = 0, end = 0; start < cell.size(); start = cell.find_first_not_of(list_gaps, end)) {
    // "/kæt/ [kʰæt]" is one pronunciation, told twice.
    const bool follows_comma = cell.substr(end, start - end).find_first_of(",;") != std::string_view::npos;
    end = cell[start] == cell[0] || follows_comma ? end_of_span(cell, start) : 0;
    if (end > 0) {
      add(cell.substr(start, end - start));
    } else {
      end = cell.find_first_of(list_gaps, start);
      found.has_remarks = true;
    }
  }
  return found;
}

std::string_view without_comment(std::string_view text) {
  if (text.find('#') == std::string_view::npos) return text;
  bool has_long_piece = false;
  for_each_part(text, " \t",
                [&](std::string_view piece) { has_long_piece = has_long_piece || piece.size() > 1; });
  if (!has_long_piece || text.find(' ') == std::string_view::npos) return text;
  return text.substr(0, text.starts_with('#') ? 0 : text.find(" #"));
}

bool is_transcription(std::string_view text) {
  if (text.size() > 2 && text.starts_with('/') && end_of_span(text, 0) > 0) return true;
  std::size_t pieces = 0;
  std::size_t points = 0;
  for_each_part(text, " \t", [&](std::string_view piece) {
    ++pieces;
    points += is_arpabet_symbol(piece) || is_one_character(piece)
                  ? 1
                  : piece.size() -
                        static_cast<std::size_t>(std::count_if(piece.begin(), piece.end(), is_continuation));
  });
  return pieces > 1 && text.find_first_not_of("0123456789.,- \t") != std::string_view::npos &&
         2 * points <= 3 * pieces;
}

bool is_spoken(std::string_view text) {
  return text.size() < max_word_bytes && (is_transcription(text) || has_ipa(text));
}

}  // namespace wordgraph::detail
