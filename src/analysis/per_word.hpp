#pragma once

#include <span>
#include <vector>

#include <wordgraph/graph.hpp>

namespace wordgraph::detail {

// From a value for every WordId to those of `words`.
template <class Value>
std::vector<Value> pick(const std::vector<Value>& by_id, std::span<const WordId> words) {
  std::vector<Value> picked;
  picked.reserve(words.size());
  for (const WordId id : words) picked.push_back(by_id.at(id));
  return picked;
}

}  // namespace wordgraph::detail
