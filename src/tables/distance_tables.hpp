#pragma once

// The commands that measure the steps to many targets.

#include <cstddef>
#include <optional>
#include <string>

#include "tables/front_end.hpp"
#include "tables/sink.hpp"
#include "tables/target_list.hpp"

namespace wordgraph::detail {

struct DistancesRequest {
  std::string begin;
  TargetList targets{};  // With none, every word in reach.
  bool ladders = false;
  std::optional<int> max_steps{};
  std::optional<std::size_t> nearest{};
};

Outcome distances_table(FrontEnd& front, const DistancesRequest& request, Sink& sink);

struct PairsRequest {
  TargetList pairs;
  bool ladders = false;
};

Outcome pairs_table(FrontEnd& front, const PairsRequest& request, Sink& sink);

struct MatrixRequest {
  TargetList targets{};  // With none, every word.
  TargetList begins{};   // With none, the targets.
};

Outcome matrix_table(FrontEnd& front, const MatrixRequest& request, Sink& sink);

}  // namespace wordgraph::detail
