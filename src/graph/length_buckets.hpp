#pragma once

#include <vector>

#include <wordgraph/work.hpp>

#include "graph/buckets.hpp"
#include "graph/graph_plan.hpp"

namespace wordgraph::detail {

// The words and buckets of each length that has words, most words first.
struct LengthBuckets {
  std::vector<std::vector<WordId>> words{max_letters + 1};  // By length.
  std::vector<std::size_t> lengths;
  std::vector<Buckets> buckets;  // For each of those.
};

enum class Numbering { whole_graph, within_length };

// By every move of the plan. Counts every edge against the limit, and stores none.
LengthBuckets find_buckets(const GraphPlan& plan, Numbering numbering, const Progress& progress = {});

}  // namespace wordgraph::detail
