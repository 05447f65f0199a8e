#pragma once

#include <span>
#include <string>
#include <vector>

#include "graph/graph_plan.hpp"

namespace wordgraph::detail {

// What people are shown beside a word of a ladder.
struct Rung {
  std::string sounds;       // Empty in a spelled list.
  Step step{};              // From the word before.
  std::string_view move{};  // Its name; empty if the classic move is the only one.
  bool is_listed = true;
};

// Describes the legal ladders of a result.
class Rungs {
 public:
  // `listed` may lack some of the plan's words.
  Rungs(const GraphPlan& plan, WordList listed) : plan_(plan), listed_(std::move(listed)) {}
  explicit Rungs(const GraphPlan& plan) : Rungs(plan, plan.list) {}

  [[nodiscard]] bool have_sounds_or_moves() const {
    return Access::data(listed_).sounds || !plan_.moves.is_classic();
  }

  [[nodiscard]] std::vector<Rung> of(std::span<const std::string> ladder) const {
    std::vector<Rung> rungs;
    for (std::size_t at = 0; at < ladder.size(); ++at) {
      Rung& rung = rungs.emplace_back();
      rung.sounds = plan_.list.sounds_of(ladder[at]);
      rung.is_listed = listed_.contains(ladder[at]);
      if (at == 0) continue;
      // A published answer stays, whatever has become of its words.
      rung.step = planned_step(plan_, ladder[at - 1], ladder[at]).value_or(Step{});
      if (!plan_.moves.is_classic()) rung.move = to_string(rung.step.move);
    }
    return rungs;
  }

 private:
  const GraphPlan& plan_;
  WordList listed_;
};

}  // namespace wordgraph::detail
