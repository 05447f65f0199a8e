#include "ladders/puzzles/taste.hpp"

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

bool is_variant(std::string_view name) {
  return name.ends_with(')');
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

Taste::Taste(const GraphData& graph, const PuzzleOptions& options, const Vocabulary& words)
    : graph_(graph),
      names_(words.names),
      seed_(scramble(options.seed)),
      strangeness_(graph.words.size()),
      was_an_end_(graph.words.size()),
      alphabet_(graph.segmenter()) {
  Strangeness strangeness(graph.list, options.common);
  const ListData& list = Access::data(graph.list);
  const bool has_several_names = list.sounds && !graph.words.has_twins();
  for (WordId id = 0; id < graph.words.size(); ++id) {
    if (graph.degree(id) == 0) continue;
    int least = strangeness.of(name_of(id), graph.words.length(id));
    if (has_several_names && !names_.contains(id)) {
      for (const std::string& other : graph.list.homophones_of(graph.words[id])) {
        const int own = strangeness.of(other, graph.words.length(id));
        if (own < least && !is_variant(other)) std::tie(least, names_[id]) = std::pair(own, other);
      }
    }
    strangeness_[id] = static_cast<std::uint8_t>(least);
  }
}

std::string_view Taste::name_of(WordId id) const {
  const auto found = names_.find(id);
  return found == names_.end() ? graph_.words[id] : found->second;
}

int Taste::of_end(WordId id) const {
  constexpr std::array<int, strangest + 1> for_strangeness{0, 2, 5, 12};
  const int length = size_in_letters(graph_, id);
  return for_strangeness[strangeness_[id]] + 2 * std::max({4 - length, length - 5, 0}) +
         (looks_inflected(name_of(id)) ? 6 : 0) + (is_variant(name_of(id)) ? 6 : 0) +
         (was_an_end_[id] ? 1 : 0);
}

int Taste::of_rung(WordId id) const {
  constexpr std::array<int, strangest + 1> for_strangeness{0, 0, 2, 10};
  return for_strangeness[strangeness_[id]] + (is_variant(name_of(id)) ? 4 : 0);
}

// A puzzle looks best when no letter stays where it was, and least of all the ending.
int Taste::of_pair(WordId first, WordId second, int steps) {
  const std::vector<std::uint32_t> one = alphabet_.spell(graph_.words.spelling(first));
  const std::vector<std::uint32_t> other = alphabet_.spell(graph_.words.spelling(second));
  const auto shorter = static_cast<int>(std::min(one.size(), other.size()));
  const int staying =
      std::inner_product(one.begin(), one.begin() + shorter, other.begin(), 0, std::plus(), std::equal_to());
  const bool both_inflected = looks_inflected(name_of(first)) && looks_inflected(name_of(second));
  return std::max(0, staying - std::max(0, shorter - steps)) + (one.back() == other.back() ? 1 : 0) +
         (both_inflected ? 20 : 0);
}

std::uint64_t Taste::lot(WordId id, std::uint64_t salt) const {
  std::uint64_t bits = scramble(seed_ + salt);
  for (const char byte : graph_.words[id]) bits = scramble(bits + static_cast<unsigned char>(byte));
  return bits;
}

std::optional<int> fewest_moves(const GraphData& graph, WordId first, WordId second) {
  const auto allows = [&](Move move) {
    return std::find(graph.options.moves.begin(), graph.options.moves.end(), move) !=
           graph.options.moves.end();
  };
  if (allows(Move::swap) || allows(Move::anagram)) return std::nullopt;
  Alphabet alphabet(graph.segmenter());
  const std::vector<std::uint32_t> from = alphabet.spell(graph.words.spelling(first));
  const std::vector<std::uint32_t> to = alphabet.spell(graph.words.spelling(second));
  if (!allows(Move::insert_delete))
    return std::inner_product(from.begin(), from.end(), to.begin(), 0, std::plus(), std::not_equal_to());
  // Wagner and Fischer's table of edit distances, a row at a time.
  const int replacement = allows(Move::substitute) ? 1 : 2;
  std::vector<int> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const std::uint32_t letter : from) {
    int diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const int replacing = diagonal + (letter == to[at - 1] ? 0 : replacement);
      diagonal = std::exchange(row[at], std::min({replacing, row[at] + 1, row[at - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace wordgraph::detail
