// In a dense list, one level holds most of the edges. The few words that are left then look for a way in,
// which is far cheaper than following all ways out (Beamer, Asanović and Patterson, 2012).
#include "ladders/puzzles/end_search.hpp"

#include <algorithm>

namespace wordgraph::detail {

std::span<const EndSearch::End> EndSearch::run(WordId source, int steps) {
  const Components& all = graph_.components();
  const std::span<const WordId> members = all[all.index_of[source]];
  component_ = CompactGraph::of(all, all.index_of[source]);
  for (const std::uint32_t vertex : reached_) visits_[vertex] = {};
  visits_.resize(std::max(visits_.size(), members.size()));
  reached_.reserve(members.size());  // So that a level stays in place while the next is added.
  reached_.assign(1, all.rank_of[source]);
  visits_[reached_[0]] = {0, 0};

  // Where words have many neighbours, most find their way in at once.
  const std::size_t head_start = component_.arc_count() >= 16 * members.size() ? 8 : 1;
  std::size_t level_arcs = component_[reached_[0]].size();
  std::size_t other_arcs = component_.arc_count() - level_arcs;
  std::size_t first = 0;
  int least = 0;
  for (int step = 1; step <= steps && least != none; ++step) {
    const std::span<const std::uint32_t> level =
        std::span(reached_).subspan(std::exchange(first, reached_.size()));
    if (head_start * level_arcs > other_arcs + members.size()) {
      step_to_unreached(step, least);
    } else {
      step_from(level, step);
    }
    least = none;
    level_arcs = 0;
    const std::vector<bool>& allowed = step < steps ? words_.rungs : words_.ends;
    for (const std::uint32_t vertex : std::span(reached_).subspan(first)) {
      int& penalty = visits_[vertex].penalty;
      level_arcs += component_[vertex].size();
      if (penalty == none) continue;
      const WordId word = members[vertex];
      penalty = !allowed[word] ? none : penalty + (step < steps ? penalties_.of_rung(word) : 0);
      least = std::min(least, penalty);
    }
    other_arcs -= level_arcs;
  }
  ends_.clear();
  for (const std::uint32_t vertex : std::span(reached_).subspan(first)) {
    if (visits_[vertex].penalty != none) ends_.push_back({members[vertex], visits_[vertex].penalty});
  }
  return ends_;
}

void EndSearch::step_from(std::span<const std::uint32_t> level, int step) {
  for (const std::uint32_t vertex : level) {
    const int penalty = visits_[vertex].penalty;
    for (const std::uint32_t other : component_[vertex]) {
      Visit& visit = visits_[other];
      if (visit.steps == none) {
        visit = {step, penalty};
        reached_.push_back(other);
      } else if (visit.steps == step) {
        visit.penalty = unique_ ? none : std::min(visit.penalty, penalty);
      }
    }
  }
}

void EndSearch::step_to_unreached(int step, int least_penalty) {
  for (std::uint32_t vertex = 0; vertex < component_.size(); ++vertex) {
    if (visits_[vertex].steps != none) continue;
    int ways = 0;
    int penalty = none;
    for (const std::uint32_t other : component_[vertex]) {
      if (visits_[other].steps >= step) continue;
      penalty = std::min(penalty, visits_[other].penalty);
      if (++ways > 1 && unique_) penalty = none;
      if (penalty == (unique_ ? none : least_penalty)) break;
    }
    if (ways == 0) continue;
    visits_[vertex] = {step, penalty};
    reached_.push_back(vertex);
  }
}

}  // namespace wordgraph::detail
