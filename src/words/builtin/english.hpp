#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "formats/lines.hpp"
#include "text/unicode.hpp"
#include "words/word_pool.hpp"

namespace wordgraph::detail {

// english.txt, in code point order: a word, a space and seven digits on each line. Two are its SCOWL
// size level, four its rank by frequency within the level, and the last is 1 for an offensive word or 2 for a
// poor one.
extern const std::string_view builtin_english;

// rare.txt: SCOWL's other words up to level 80, in lower case and in order. A line's first letter counts,
// from A for 0, the bytes that its word shares with the one before.
extern const std::string_view builtin_rare_words;
// sounds.txt, in order: a word, listed or unfit, and its phonemes in CMUdict. The usual pronunciation is
// first.
extern const std::string_view builtin_sounds;
// counts.txt: on each line a level, and the count of each of its ranks, or - where it is not known.
extern const std::string_view builtin_counts;
// young.txt, in order.
extern const std::string_view builtin_young_words;

// These take a word in lower case. SCOWL has it, up to level 80;
bool is_english_word(std::string_view word);
// a child who is learning to read knows it.
bool is_young_word(std::string_view word);

// In SUBTLEXus, of the word with this place. NaN unless that is a built-in one's.
double builtin_count(std::uint32_t place);

// Calls visit(word, phonemes) for each line of sounds.txt.
template <class Visit>
void for_each_builtin_sound(Visit visit) {
  for (Lines lines(builtin_sounds); lines.next();) {
    const std::size_t gap = lines.line().find(' ');
    visit(lines.line().substr(0, gap), lines.line().substr(gap + 1));
  }
}

// A word's place is those digits, so that it sorts by level and then by frequency.
WordPool builtin_pool(const LengthSet& lengths);
// Of all lengths. It is made once.
const WordPool& whole_builtin_pool();

// Places for other words, in their order, that come before all of the built-in ones or after them.
constexpr std::uint32_t place_before_levels(std::uint32_t order) {
  return 10 * std::min<std::uint32_t>(order, 99'999);
}
constexpr std::uint32_t place_after_levels(std::uint64_t order) {
  return 10 * static_cast<std::uint32_t>(std::min<std::uint64_t>(1'000'000 + order, 400'000'000));
}

constexpr std::uint32_t level_of(std::uint32_t place) {
  return place / 100'000;
}

// It may offend, or its level or its frequency flatters it, as with "cant" and "leach".
constexpr bool is_poor_for_puzzles(std::uint32_t place) {
  return place % 10 != 0;
}

// Words up to this level are those of a small dictionary, which puzzles use.
constexpr std::uint32_t common_level = 35;
// Words before this place are everyday ones, which make the best ends of a puzzle,
constexpr std::uint32_t everyday_places = 2'012'700;
// and those before this one are still familiar to a child.
constexpr std::uint32_t familiar_places = 3'507'100;

}  // namespace wordgraph::detail
