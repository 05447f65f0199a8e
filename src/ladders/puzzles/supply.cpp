#include "ladders/puzzles/supply.hpp"

#include <algorithm>

#include "search/meeting.hpp"
#include "support/cancel.hpp"

namespace wordgraph::detail {

PuzzleSupply::PuzzleSupply(const GraphData& graph, const PuzzleOptions& options)
    : graph_(graph),
      words_(graph, options),
      shown_(graph, options, words_),
      penalties_(graph, shown_, options.seed),
      search_(graph, words_, penalties_, options.unique),
      uses_(graph.words.size()),
      with_source_(graph.words.size()) {
  for (const auto& [begin, target] : options.earlier) {
    const std::optional<WordId> first = graph.words.find(graph.list.normalize(begin));
    const std::optional<WordId> second = graph.words.find(graph.list.normalize(target));
    if (!first || !second) continue;
    note(*first, *second, Standing::taken);
    penalties_.note_earlier_end(*first);
    penalties_.note_earlier_end(*second);
  }
}

std::vector<Candidate> PuzzleSupply::candidates(WordId source, int steps, std::size_t most) {
  stop_if_cancelled();
  const Candidate own = as_source(source);
  const auto first_noted = standings_.lower_bound({source, 0});
  const auto last_noted = standings_.lower_bound({source + 1, 0});
  for (auto entry = first_noted; entry != last_noted; ++entry)
    with_source_[entry->first.second] = entry->second;
  std::vector<Candidate> found;
  for (const auto& [end, of_rungs] : search_.run(source, steps)) {
    if (with_source_[end] == Standing::taken) continue;
    const int penalty =
        own.penalty + penalties_.of_end(end) + penalties_.of_pair(source, end, steps) + of_rungs;
    found.push_back(
        {uses_[end],
         std::min(penalty, for_repeating - 1) + (with_source_[end] == Standing::put_off ? for_repeating : 0),
         penalties_.tie_break(end, own.tie_break), end});
  }
  for (auto entry = first_noted; entry != last_noted; ++entry)
    with_source_[entry->first.second] = Standing::open;
  const auto kept = found.begin() + static_cast<std::ptrdiff_t>(std::min(most, found.size()));
  std::nth_element(found.begin(), kept, found.end());
  std::sort(found.begin(), kept);
  return {found.begin(), kept};
}

bool PuzzleSupply::is_taken(WordId source, WordId end) const {
  const auto found = standings_.find({source, end});
  return found != standings_.end() && found->second == Standing::taken;
}

RankedLadders PuzzleSupply::ranked(const Layers& layers) const {
  return {layers, [&](std::size_t place) {
            const WordId word = layers.words[place];
            return words_.rungs[word] ? penalties_.of_rung(word) : barred_rung;
          }};
}

std::optional<Puzzle> PuzzleSupply::take(WordId source, WordId end, bool insists) {
  const bool ends_at_source = source == words_.target;
  const Layers layers =
      Meeting(graph_, Start(graph_, ends_at_source ? end : source), ends_at_source ? source : end).layers();
  std::vector<WordId> answer = ranked(layers).best_without(runs_);
  if (!answer.empty() || insists || put_offs_left_ == 0) return take(layers, std::move(answer));
  --put_offs_left_;
  note(source, end, Standing::put_off);
  return std::nullopt;
}

void PuzzleSupply::use(std::span<const WordId> answer) {
  note(answer.front(), answer.back(), Standing::taken);
  ++uses_[answer.front()];
  ++uses_[answer.back()];
  runs_.add(answer);
}

Puzzle PuzzleSupply::take(const Layers& layers, std::vector<WordId> answer) {
  if (answer.empty()) answer = ranked(layers).best_without(runs_);
  if (answer.empty()) answer = ranked(layers).best();
  use(answer);
  put_offs_left_ += 2;
  Alphabet alphabet(graph_.segmenter());
  const std::optional<int> fewest =
      graph_.moves.fewest_between(alphabet.spell(graph_.words.spelling(answer.front())),
                                  alphabet.spell(graph_.words.spelling(answer.back())));
  Ladder ladder;
  for (const WordId id : answer) ladder.emplace_back(shown_.name(id));
  return {std::move(ladder), count_ladders(layers),
          fewest ? std::optional(*layers.steps - *fewest) : std::nullopt};
}

}  // namespace wordgraph::detail
