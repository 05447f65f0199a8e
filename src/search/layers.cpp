#include "search/layers.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>

namespace wordgraph::detail {

Layers walk_layers(WordId source, const Successors& successors) {
  Layers layers{.words = {source}, .next = {}, .steps = 0};
  std::vector<WordId> onward;
  for (;; ++*layers.steps) {
    const std::size_t first = layers.next.size();
    const auto end = static_cast<std::ptrdiff_t>(layers.words.size());
    for (std::size_t place = first; place < static_cast<std::size_t>(end); ++place) {
      successors(layers.words[place], static_cast<std::size_t>(*layers.steps), onward);
      layers.next.push_back(onward);
      layers.words.insert(layers.words.end(), onward.begin(), onward.end());
    }
    if (layers.words.size() == layers.next.size()) return layers;
    std::sort(layers.words.begin() + end, layers.words.end());
    layers.words.erase(std::unique(layers.words.begin() + end, layers.words.end()), layers.words.end());
    for (std::vector<std::uint32_t>& next : std::span(layers.next).subspan(first)) {
      for (std::uint32_t& word : next) {
        word = static_cast<std::uint32_t>(
            std::lower_bound(layers.words.begin() + end, layers.words.end(), word) - layers.words.begin());
      }
    }
  }
}

Layers find_layers(const GraphData& graph, const BreadthFirst& search, WordId target) {
  if (search.steps(target) == unreached) return {};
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
  return walk_layers(search.source(), [&](WordId word, std::size_t steps, std::vector<WordId>& out) {
    const std::vector<WordId>& after = levels[steps + 1];
    if (word == no_vertex) return out.assign(after.begin(), after.end());
    graph.neighbors(word, out);
    std::erase_if(out, [&](WordId other) { return !std::binary_search(after.begin(), after.end(), other); });
  });
}

std::vector<WordId> first_path(const Layers& layers) {
  std::vector<WordId> path;
  for (std::size_t place = 0; place < layers.words.size(); place = layers.next[place][0]) {
    path.push_back(layers.words[place]);
    if (layers.next[place].empty()) break;
  }
  return path;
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
