#include "ladders/puzzles/supply.hpp"

#include <algorithm>

#include "support/cancel.hpp"

namespace wordgraph::detail {

PuzzleSupply::PuzzleSupply(const GraphData& graph, const PuzzleOptions& options)
    : graph_(graph),
      unique_(options.unique),
      words_(graph, options),
      shown_(graph, options, words_),
      penalties_(graph, shown_, options.seed),
      search_(graph, words_.rungs, penalties_),
      uses_(graph.words.size()) {
  for (const auto& [begin, target] : options.earlier) {
    const std::optional<WordId> first = graph.words.find(graph.list.normalize(begin));
    const std::optional<WordId> second = graph.words.find(graph.list.normalize(target));
    if (!first || !second) continue;
    taken_.insert(std::minmax(*first, *second));
    penalties_.note_earlier_end(*first);
    penalties_.note_earlier_end(*second);
  }
}

std::vector<Candidate> PuzzleSupply::candidates(WordId source, int steps) {
  stop_if_cancelled();
  const Candidate own = as_source(source);
  std::vector<Candidate> found;
  for (const WordId end : search_.run(source, steps)) {
    if (words_.begin && words_.target ? end != words_.target : !words_.ends[end]) continue;
    if ((unique_ && !search_.is_unique(end)) || taken_.contains(std::minmax(source, end))) continue;
    found.push_back(
        {uses_[end],
         own.penalty + penalties_.of_end(end) + penalties_.of_pair(source, end, steps) + search_.penalty(end),
         penalties_.tie_break(end, own.tie_break), end});
  }
  std::sort(found.begin(), found.end());
  return found;
}

void PuzzleSupply::take(WordId source, WordId end) {
  taken_.insert(std::minmax(source, end));
  ++uses_[source];
  ++uses_[end];
}

Puzzle PuzzleSupply::puzzle(WordId source, WordId end) const {
  std::vector<WordId> path = search_.answer(end);
  if (source == words_.target) std::reverse(path.begin(), path.end());
  Alphabet alphabet(graph_.segmenter());
  const std::optional<int> fewest = graph_.moves.fewest_between(alphabet.spell(graph_.words.spelling(source)),
                                                                alphabet.spell(graph_.words.spelling(end)));
  Ladder ladder;
  for (const WordId id : path) ladder.emplace_back(shown_.name(id));
  return {std::move(ladder), search_.count(end),
          fewest ? std::optional(static_cast<int>(path.size()) - 1 - *fewest) : std::nullopt};
}

}  // namespace wordgraph::detail
