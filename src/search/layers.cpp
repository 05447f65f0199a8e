#include "search/layers.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>

namespace wordgraph::detail {

Layers find_layers(const GraphData& graph, const BreadthFirst& search, WordId target) {
  Layers layers;
  if (search.steps(target) == unreached) return layers;
  layers.steps = search.steps(target);
  std::vector<WordId> neighbors;

  // Walking back from the target meets no dead end.
  std::vector<std::vector<WordId>> levels(static_cast<std::size_t>(search.steps(target)) + 1);
  levels.back() = {target};
  levels.front() = {search.source()};
  for (std::size_t level = levels.size() - 1; level > 1; --level) {
    std::vector<WordId>& before = levels[level - 1];
    for (const WordId word : levels[level]) {
      graph.neighbors(word, neighbors);
      std::copy_if(neighbors.begin(), neighbors.end(), std::back_inserter(before),
                   [&](WordId other) { return search.steps(other) == static_cast<int>(level) - 1; });
    }
    std::sort(before.begin(), before.end());
    before.erase(std::unique(before.begin(), before.end()), before.end());
  }

  levels.emplace_back();
  for (std::size_t level = 0; level + 1 < levels.size(); ++level) {
    const std::vector<WordId>& after = levels[level + 1];
    const std::size_t after_start = layers.words.size() + levels[level].size();
    for (const WordId word : levels[level]) {
      layers.words.push_back(word);
      std::vector<std::uint32_t>& next = layers.next.emplace_back();
      if (word == outsider) {
        neighbors = after;
      } else {
        graph.neighbors(word, neighbors);
      }
      for (const WordId other : neighbors) {
        const auto found = std::lower_bound(after.begin(), after.end(), other);
        if (found == after.end() || *found != other) continue;
        next.push_back(
            static_cast<std::uint32_t>(after_start + static_cast<std::size_t>(found - after.begin())));
      }
    }
  }
  return layers;
}

std::string count_ladders(const Layers& layers) {
  if (layers.words.empty()) return "0";
  std::vector<boost::multiprecision::cpp_int> ways(layers.words.size());
  ways.front() = 1;
  for (std::size_t place = 0; place + 1 < ways.size(); ++place) {
    // Moved out, so that a long chain holds the digits of two layers and not of all.
    const boost::multiprecision::cpp_int here = std::move(ways[place]);
    for (const std::uint32_t next : layers.next[place]) ways[next] += here;
  }
  return ways.back().str();
}

}  // namespace wordgraph::detail
