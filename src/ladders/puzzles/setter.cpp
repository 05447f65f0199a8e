// The lengths take turns, so that they share the best words, and those that run out leave more to the rest.
#include "ladders/puzzles/setter.hpp"

#include <algorithm>

#include "search/known_eccentricities.hpp"
#include "search/meeting.hpp"
#include "support/progress.hpp"

namespace wordgraph {
namespace detail {

// The eccentricities take about as long as a hundred puzzles.
PuzzleSetter::PuzzleSetter(const GraphData& graph, const PuzzleOptions& options, int least_steps)
    : graph_(graph),
      options_(options),
      least_steps_(least_steps),
      first_share_(100 / (100 + static_cast<double>(options.count))),
      supply_(graph, options) {
  if (options.steps < 1) throw Failure(option("steps") + " must be at least 1");
  if (options.max_steps.value_or(options.steps) < options.steps)
    throw Failure("a range of " + option("steps") + " starts with its least");
}

const std::vector<PuzzleSource>& PuzzleSetter::sources() {
  if (sources_) return *sources_;
  const Vocabulary& words = supply_.words();
  // Without this, a request for more steps than exist would search from every word.
  KnownEccentricities reach(graph_);
  if (const std::optional<WordId> fixed = words.begin ? words.begin : words.target) {
    reach.learn_words({&*fixed, 1}, {});
    return sources_.emplace(1, PuzzleSource{supply_.as_source(*fixed), reach[*fixed]});
  }
  reach.learn_components(static_cast<std::size_t>(least_steps_) + 1,
                         part_of(options_.progress, 0, first_share_));
  sources_.emplace();
  for (WordId id = 0; id < graph_.words.size(); ++id) {
    if (words.ends[id] && reach[id] >= least_steps_) sources_->push_back({supply_.as_source(id), reach[id]});
  }
  std::sort(sources_->begin(), sources_->end(),
            [](const auto& a, const auto& b) { return a.candidate < b.candidate; });
  return *sources_;
}

std::optional<Puzzle> PuzzleSetter::one(int steps, std::size_t wanted) {
  return pickers_.try_emplace(steps, graph_, options_, supply_, sources(), steps).first->second.next(wanted);
}

std::vector<Puzzle> PuzzleSetter::several(std::size_t count, int steps_before) {
  if (count == 0) return {};
  int shortest = 1;
  int longest = 0;
  for (const PuzzleSource& source : sources()) longest = std::max(longest, source.reach);
  if (const Vocabulary& words = supply_.words(); words.begin && words.target)
    shortest = longest = Meeting(graph_, Start(graph_, *words.begin), *words.target).steps().value_or(0);
  std::vector<int> lengths;
  for (int steps = std::max(options_.steps, shortest);
       steps <= std::min(options_.max_steps.value_or(options_.steps), longest); ++steps)
    lengths.push_back(steps);
  if (options_.cycle)
    std::rotate(lengths.begin(), std::upper_bound(lengths.begin(), lengths.end(), steps_before),
                lengths.end());

  const Progress picking = part_of(options_.progress, first_share_, 1);
  std::vector<Puzzle> puzzles;
  while (!lengths.empty() && puzzles.size() < count) {
    // The easiest lengths get what does not divide, but the hardest draw first, since they have least choice.
    const std::size_t before = puzzles.size();
    const std::size_t share = (count - before - 1) / lengths.size() + 1;
    for (auto steps = lengths.begin() + static_cast<std::ptrdiff_t>(std::min(count - before, lengths.size()));
         steps != lengths.begin();) {
      if (std::optional<Puzzle> puzzle = one(*--steps, share)) {
        puzzles.push_back(std::move(*puzzle));
      } else {
        steps = lengths.erase(steps);
      }
    }
    std::reverse(puzzles.begin() + static_cast<std::ptrdiff_t>(before), puzzles.end());
    if (picking) picking(static_cast<double>(puzzles.size()) / static_cast<double>(count));
  }
  if (!options_.cycle)
    std::stable_sort(puzzles.begin(), puzzles.end(),
                     [](const Puzzle& a, const Puzzle& b) { return a.ladder.size() < b.ladder.size(); });
  return puzzles;
}

}  // namespace detail

std::vector<Puzzle> make_puzzles(const WordGraph& graph, const PuzzleOptions& options) {
  std::vector<Puzzle> puzzles =
      detail::PuzzleSetter(detail::Access::data(graph), options, options.steps).several(options.count);
  for (std::size_t at = 0; options.start && at < puzzles.size(); ++at)
    puzzles[at].date = *options.start + std::chrono::days(at);
  return puzzles;
}

}  // namespace wordgraph
