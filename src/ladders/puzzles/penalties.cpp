#include "ladders/puzzles/penalties.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "words/strangeness.hpp"

namespace wordgraph::detail {
namespace {

// By its look alone, since its stem may have a length that was never read. The plural in s serves many
// languages, and the other endings are rare outside English.
bool looks_inflected(std::string_view word) {
  return (word.ends_with('s') && !word.ends_with("ss")) || (word.ends_with("ed") && !word.ends_with("eed")) ||
         (word.ends_with("ing") && word.find_first_of("aeiouy") + 3 < word.size());
}

// A phoneme takes a little more than a letter to spell, and a Hangul or Han syllable about two.
int size_in_letters(const GraphData& graph, WordId id) {
  const ListData& list = Access::data(graph.list);
  const auto length = static_cast<int>(graph.words.length(id));
  const char* first = graph.words[id].data();
  if (list.sounds) return length + 1;
  return next_point(first) >= 0x3400 && list.options.letters != Letters::jamo ? 2 * length : length;
}

}  // namespace

Penalties::Penalties(const GraphData& graph, const ShownWords& shown, std::uint64_t seed)
    : graph_(graph),
      shown_(shown),
      seed_(scramble(seed)),
      was_an_end_(graph.words.size()),
      alphabet_(graph.segmenter()) {}

int Penalties::of_end(WordId id) const {
  constexpr std::array<int, strangest + 1> for_strangeness{0, 2, 5, 12};
  const int length = size_in_letters(graph_, id);
  return for_strangeness[shown_.strangeness(id)] + 2 * std::max({4 - length, length - 5, 0}) +
         (looks_inflected(shown_.name(id)) ? 6 : 0) + (is_variant(shown_.name(id)) ? 6 : 0) +
         (was_an_end_[id] ? 1 : 0);
}

int Penalties::of_rung(WordId id) const {
  constexpr std::array<int, strangest + 1> for_strangeness{0, 0, 2, 10};
  return for_strangeness[shown_.strangeness(id)] + (is_variant(shown_.name(id)) ? 4 : 0);
}

// A puzzle looks best when no letter stays where it was, and least of all the ending.
int Penalties::of_pair(WordId first, WordId second, int steps) {
  const std::vector<std::uint32_t> one = alphabet_.spell(graph_.words.spelling(first));
  const std::vector<std::uint32_t> other = alphabet_.spell(graph_.words.spelling(second));
  const auto shorter = static_cast<int>(std::min(one.size(), other.size()));
  const int staying =
      std::inner_product(one.begin(), one.begin() + shorter, other.begin(), 0, std::plus(), std::equal_to());
  const bool both_inflected = looks_inflected(shown_.name(first)) && looks_inflected(shown_.name(second));
  return std::max(0, staying - std::max(0, shorter - steps)) + (one.back() == other.back() ? 1 : 0) +
         (both_inflected ? 20 : 0);
}

std::uint64_t Penalties::tie_break(WordId id, std::uint64_t salt) const {
  std::uint64_t bits = scramble(seed_ + salt);
  for (const char byte : graph_.words[id]) bits = scramble(bits + static_cast<unsigned char>(byte));
  return bits;
}

}  // namespace wordgraph::detail
