#include "ladders/puzzles/stock.hpp"

#include <algorithm>

#include "support/cancel.hpp"

namespace wordgraph::detail {

PuzzleStock::PuzzleStock(const GraphData& graph, const PuzzleOptions& options)
    : graph_(graph),
      unique_(options.unique),
      words_(graph, options),
      taste_(graph, options, words_),
      search_(graph, words_.rungs, taste_),
      uses_(graph.words.size()) {
  for (const auto& [begin, target] : options.earlier) {
    const std::optional<WordId> first = graph.words.find(graph.list.normalize(begin));
    const std::optional<WordId> second = graph.words.find(graph.list.normalize(target));
    if (!first || !second) continue;
    taken_.insert(std::minmax(*first, *second));
    taste_.note_earlier_end(*first);
    taste_.note_earlier_end(*second);
  }
}

std::vector<Offer> PuzzleStock::offers(WordId source, int steps) {
  stop_if_cancelled();
  const Offer own = as_source(source);
  std::vector<Offer> found;
  for (const WordId end : search_.run(source, steps)) {
    if (words_.begin && words_.target ? end != words_.target : !words_.ends[end]) continue;
    if ((unique_ && !search_.is_unique(end)) || taken_.contains(std::minmax(source, end))) continue;
    found.push_back(
        {uses_[end],
         own.blemish + taste_.of_end(end) + taste_.of_pair(source, end, steps) + search_.blemish(end),
         taste_.lot(end, own.lot), end});
  }
  std::sort(found.begin(), found.end());
  return found;
}

void PuzzleStock::take(WordId source, WordId end) {
  taken_.insert(std::minmax(source, end));
  ++uses_[source];
  ++uses_[end];
}

Puzzle PuzzleStock::puzzle(WordId source, WordId end) const {
  std::vector<WordId> path = search_.answer(end);
  if (source == words_.target) std::reverse(path.begin(), path.end());
  const std::optional<int> fewest = fewest_moves(graph_, source, end);
  Ladder ladder;
  for (const WordId id : path) ladder.emplace_back(taste_.name_of(id));
  return {std::move(ladder), search_.count(end),
          fewest ? std::optional(static_cast<int>(path.size()) - 1 - *fewest) : std::nullopt};
}

}  // namespace wordgraph::detail
