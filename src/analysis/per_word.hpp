#pragma once

#include <span>
#include <vector>

#include <wordgraph/graph.hpp>

namespace wordgraph::detail {

// By WordId, whether a word is among `words`.
inline std::vector<bool> marked(const WordGraph& graph, std::span<const WordId> words) {
  std::vector<bool> marks(graph.size());
  for (const WordId id : words) marks.at(id) = true;
  return marks;
}

// From a value for every WordId to those of `words`.
template <class Value>
std::vector<Value> pick(const std::vector<Value>& by_id, std::span<const WordId> words) {
  std::vector<Value> picked;
  picked.reserve(words.size());
  for (const WordId id : words) picked.push_back(by_id.at(id));
  return picked;
}

}  // namespace wordgraph::detail
