#include <algorithm>

#include "graph/familiar_words.hpp"
#include "ladders/explained.hpp"
#include "ladders/puzzles/answers.hpp"
#include "ladders/puzzles/vocabulary.hpp"
#include "ladders/shortest_ladders.hpp"

namespace wordgraph {
namespace detail {
namespace {

std::size_t first_changed_letter(const GraphData& graph, std::string_view from, std::string_view to) {
  Alphabet alphabet(graph.segmenter());
  const std::vector<std::uint32_t> before = alphabet.spell(graph.spelling(from));
  const std::vector<std::uint32_t> after = alphabet.spell(graph.spelling(to));
  const auto changed = std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first;
  return 1 + static_cast<std::size_t>(changed - before.begin());
}

std::vector<Familiarity> familiarities_by(const GraphData& graph, std::span<const WordId> words,
                                          const WordChoice& choice) {
  if (!choice.common) return familiarities(graph, words);
  Strangeness strangeness(graph.list, choice.common);
  std::vector<Familiarity> found;
  for (const WordId id : words)
    found.push_back(
        strangeness.familiarity(graph.words[id], graph.words.length(id), graph.words.commonness(id)));
  return found;
}

// The second word of the ladder that a puzzle would show, and among equals the most familiar. There are three
// words or more. A word that is not common counts for more than any that is.
std::optional<WordId> best_next(const GraphData& graph, const Layers& layers, const WordChoice& choice) {
  constexpr int for_uncommon = 100 * unfit_penalty;
  std::optional<Vocabulary> words;
  if (choice.common || choice.common_top || choice.common_builtin || !choice.hidden.empty())
    words.emplace(graph, as_puzzle_options(choice), Vocabulary::Ends::free);
  const std::vector<Familiarity> ranks = familiarities_by(graph, std::span(layers.words).subspan(1), choice);
  const RankedLadders ranked(layers, [&](std::size_t place) -> std::int64_t {
    const WordId id = layers.words[place];
    if (words && words->hidden[id]) return barred_rung;
    const Familiarity& rank = ranks[place - 1];
    return rung_penalty(-rank.ease, choice.allow_offensive ? Fitness::fit : rank.fitness, graph.words[id]) +
           (words && !words->rungs[id] ? for_uncommon : 0);
  });
  if (ranked.are_all_barred()) return std::nullopt;
  return layers.words[*std::ranges::max_element(layers.next[0], std::less(), [&](std::uint32_t place) {
    return std::pair(-ranked.cost_from(place), ranks[place - 1]);
  })];
}

}  // namespace

Hint find_hint(const WordGraph& graph, const Ladder& ladder, std::string_view target,
               const WordChoice& choice, Message& trouble) {
  trouble = first_faulty_step(graph, ladder);
  Hint hint;
  hint.valid = trouble.empty();
  hint.problem = trouble.text();
  hint.steps = static_cast<int>(ladder.size()) - 1;
  if (!hint.valid) return hint;
  const ShortestLadders way_on = shortest_ladders(graph, ladder.back(), target);
  trouble = why_none(way_on);
  hint.why_none = trouble.text();
  hint.steps_left = way_on.steps();
  if (!hint.steps_left) return hint;
  hint.wasted = hint.steps + *hint.steps_left - shortest_ladders(graph, ladder[0], target).steps().value();
  if (hint.steps_left == 0) return hint;

  const LadderData& data = Access::data(way_on);
  const std::optional<WordId> next =
      hint.steps_left == 1 ? data.target.id : best_next(data.graph, data.layers, choice);
  if (!next) {
    trouble = "every shortest way on shows a word that is hidden or may offend, so no next word is given";
    hint.caution = trouble.text();
    return hint;
  }
  hint.next = hint.steps_left == 1 ? data.target.word : data.graph.words[*next];
  hint.position = first_changed_letter(data.graph, data.start.word, hint.next);
  return hint;
}

}  // namespace detail

Hint hint(const WordGraph& graph, const Ladder& ladder, std::string_view target, const WordChoice& choice) {
  detail::Message trouble;
  return detail::find_hint(graph, ladder, target, choice, trouble);
}

}  // namespace wordgraph
