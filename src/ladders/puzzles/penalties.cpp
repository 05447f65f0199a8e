#include "ladders/puzzles/penalties.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace wordgraph::detail {
namespace {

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
      seed_(seed),
      was_an_end_(graph.words.size()),
      alphabet_(graph.segmenter()),
      places_(graph.words.size()) {}

Penalties::EndFacts Penalties::learn_end(WordId id) {
  constexpr std::array<int, strangest + 1> for_strangeness{0, 2, 5, 12};
  const std::vector<std::uint32_t> letters = alphabet_.spell(graph_.words.spelling(id));
  const int size = size_in_letters(graph_, id);
  EndFacts facts{0, letters_.size(), static_cast<std::uint16_t>(letters.size()),
                 looks_inflected(shown_.name(id)), 0};
  for (const char byte : graph_.words[id])
    facts.hash = scramble(facts.hash + static_cast<unsigned char>(byte));
  facts.penalty = for_strangeness[shown_.strangeness(id)] + 2 * std::max({4 - size, size - 5, 0}) +
                  (facts.looks_inflected ? 6 : 0) + (is_variant(shown_.name(id)) ? 6 : 0) +
                  (was_an_end_[id] ? 1 : 0) +

                  (shown_.is_fit(id) ? 0 : unfit_penalty);
  letters_.insert(letters_.end(), letters.begin(), letters.end());
  facts_.push_back(facts);
  places_[id] = static_cast<std::uint32_t>(facts_.size());
  return facts;
}

// A puzzle looks best when no letter stays where it was, and least of all the ending. Each seed also favours
// its own share of the pairs, or else the few best would come again within a year of weekly sheets.
int Penalties::of_pair(WordId first, WordId second, int steps) {
  constexpr std::uint64_t shares = 53;
  const EndFacts begin = end_facts(first);
  const EndFacts target = end_facts(second);
  const Spelling one = std::span(letters_).subspan(begin.first_letter, begin.length);
  const Spelling other = std::span(letters_).subspan(target.first_letter, target.length);
  const int shorter = std::min(begin.length, target.length);
  const int staying =
      std::inner_product(one.begin(), one.begin() + shorter, other.begin(), 0, std::plus(), std::equal_to());
  return std::max(0, staying - std::max(0, shorter - steps)) + (one.back() == other.back() ? 1 : 0) +
         (begin.looks_inflected && target.looks_inflected ? 20 : 0) +
         (scramble(begin.hash + target.hash) % shares == seed_ % shares ? 0 : 2);
}

}  // namespace wordgraph::detail
