#pragma once

// The commands that answer for one pair of words, or for one word.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <wordgraph/ladders.hpp>

#include "tables/front_end.hpp"
#include "tables/sink.hpp"

namespace wordgraph::detail {

struct LadderRequest {
  std::string begin;
  std::string target;
  bool all = false;
  std::optional<std::uint64_t> limit{};  // 0 for none.
  bool prefer_common = false;
  std::optional<int> slack{};
  std::optional<Cost> cost{};

  [[nodiscard]] bool lists_several() const { return all || slack; }
};

Outcome ladder_table(FrontEnd& front, const LadderRequest& request, Sink& sink);

struct NeighborsRequest {
  std::vector<std::string> words;
};

Outcome neighbors_table(FrontEnd& front, const NeighborsRequest& request, Sink& sink);

struct SolveRequest {
  std::filesystem::path file;
  std::string encoding{};
  std::optional<Rules> rules{};
};

Outcome solve_table(FrontEnd& front, const SolveRequest& request, Sink& sink);

}  // namespace wordgraph::detail
