#include "ladders/puzzles/answers.hpp"

#include <algorithm>

#include "search/layers.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::uint64_t countless = std::uint64_t{1} << 62U;

}  // namespace

AnswerSearch::AnswerSearch(const GraphData& graph, const std::vector<bool>& rungs, const Penalties& penalties)
    : graph_(graph), rungs_(rungs), penalties_(penalties), search_(graph), states_(graph.words.size()) {}

std::vector<WordId> AnswerSearch::run(WordId source, int steps) {
  search_.run(source, {.steps = steps});
  for (const WordId id : search_.reached()) states_[id] = {};
  states_[source] = {.ways = 1, .previous = source};
  std::vector<WordId> ends;
  int farthest_shown = 0;
  std::vector<WordId> neighbors;
  for (const WordId id : search_.reached()) {
    const State here = states_[id];
    if (search_.steps(id) == steps) {
      if (here.previous != no_vertex) ends.push_back(id);
      continue;
    }
    if (search_.steps(id) > farthest_shown) break;
    const bool leads_on = id == source || (here.previous != no_vertex && rungs_[id]);
    if (leads_on) farthest_shown = search_.steps(id) + 1;
    const int penalty = id == source || !leads_on ? 0 : here.penalty + penalties_.of_rung(id);
    graph_.neighbors(id, neighbors);
    for (const WordId next : neighbors) {
      if (search_.steps(next) != search_.steps(id) + 1) continue;
      State& there = states_[next];
      there.ways = std::min(there.ways + here.ways, countless);
      if (leads_on && (there.previous == no_vertex || penalty < there.penalty))
        there = {there.ways, id, penalty};
    }
  }
  return ends;
}

std::string AnswerSearch::count(WordId end) const {
  return states_[end].ways < countless ? std::to_string(states_[end].ways)
                                       : count_ladders(find_layers(graph_, search_, end));
}

std::vector<WordId> AnswerSearch::answer(WordId end) const {
  std::vector<WordId> path{end};
  while (path.back() != search_.source()) path.push_back(states_[path.back()].previous);
  std::reverse(path.begin(), path.end());
  return path;
}

}  // namespace wordgraph::detail
