// Only a word whose eccentricity is the diameter can end such a pair, so few searches are needed.
#include <algorithm>
#include <map>

#include <wordgraph/analysis.hpp>

#include "search/breadth_first.hpp"
#include "search/known_eccentricities.hpp"

namespace wordgraph {

std::vector<HardestPairs> hardest_pairs(const WordGraph& graph, std::size_t limit, const Progress& progress) {
  const detail::GraphData& data = detail::Access::data(graph);
  detail::KnownEccentricities eccentricity(data);
  eccentricity.learn_components(2, progress);
  std::map<std::optional<std::size_t>, HardestPairs> groups;
  for (WordId id = 0; id < graph.size(); ++id) {
    if (eccentricity[id] == 0) continue;
    HardestPairs& group = groups[data.group_of(id)];
    group.steps = std::max(group.steps, eccentricity[id]);
  }

  detail::BreadthFirst search(data);
  for (WordId begin = 0; begin < graph.size(); ++begin) {
    if (eccentricity[begin] == 0) continue;
    HardestPairs& group = groups[data.group_of(begin)];
    if (eccentricity[begin] != group.steps || group.cut_short) continue;
    search.run(begin);
    std::vector<WordId> targets;
    for (const WordId id : search.reached()) {
      if (search.steps(id) == group.steps && begin < id) targets.push_back(id);
    }
    std::sort(targets.begin(), targets.end());
    for (const WordId target : targets) group.pairs.push_back({begin, target});
    group.cut_short = limit != 0 && group.pairs.size() > limit;
    if (group.cut_short) group.pairs.resize(limit);
  }

  std::vector<HardestPairs> found;
  for (auto& [length, group] : groups) {
    group.length = length;
    found.push_back(std::move(group));
  }
  return found;
}

}  // namespace wordgraph
