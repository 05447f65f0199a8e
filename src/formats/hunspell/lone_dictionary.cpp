// A hunspell .dic file without its .aff: a count, then a stem a line.

#include "formats/hunspell/dictionary.hpp"
#include "formats/hunspell/stems.hpp"
#include "formats/lines.hpp"
#include "text/numbers.hpp"

namespace wordgraph::detail {
namespace {

bool is_stem_count(std::string_view line) {
  return is_digits(trimmed(line));
}

bool has_flags(Lines lines) {
  std::size_t seen = 0;
  std::size_t flagged = 0;
  for (; seen < 200 && lines.next_filled(); ++seen) {
    const std::size_t at = lines.line().find_first_of("/\t;, ");
    if (at != std::string_view::npos && lines.line()[at] == '/') ++flagged;
  }
  return 4 * flagged > seen;
}

// A first line that is exactly the number of words after it is no word either.
bool counts_the_rest(Lines lines) {
  const std::string_view count = trimmed(lines.line());
  std::size_t words = 0;
  for (; lines.next_filled(); ++words) {
    if (words < 10 &&
        (is_stem_count(lines.line()) || lines.line().find_first_of("\t;,") != std::string_view::npos)) {
      return false;
    }
  }
  return words > 1 && count == std::to_string(words);
}

}  // namespace

std::optional<Entries> read_lone_dictionary(std::string_view text, const Reading& reading,
                                            bool is_of_questions) {
  Lines lines(text);
  if (!lines.next_filled()) return std::nullopt;
  const bool named = reading.has_ending(".dic");
  const bool has_count =
      is_stem_count(named ? lines.line().substr(0, lines.line().find_first_of("\t#")) : lines.line());
  if (!named && !has_count) return std::nullopt;
  const bool hunspell = (named && has_count) || has_flags(has_count ? lines : Lines(text));
  if (!hunspell && (!has_count || is_of_questions || !counts_the_rest(lines))) return std::nullopt;
  if (hunspell) {
    reading.notice(
        "a hunspell dictionary holds stems only, and its /FLAGS were dropped; with its .aff file beside "
        "it, " +
        option("expand") + " gives every form");
  } else {
    reading.notice("skipped " + in_quotes(lines.line()) + " on line " + std::to_string(lines.number()) +
                   ", the number of words");
  }
  if (!has_count) lines = Lines(text);
  Entries entries;
  entries.is_dictionary = hunspell;
  std::string unescaped;
  while (lines.next()) {
    const std::string_view stem = split_stem_line(lines.line(), unescaped).stem;
    if (!is_blank_or_comment(stem)) entries.add(stem, lines.number());
  }
  return entries;
}

}  // namespace wordgraph::detail
