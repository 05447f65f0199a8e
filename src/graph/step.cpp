// Names the move between two words, and what it changed as a reader sees it.
#include <algorithm>
#include <numeric>

#include "graph/graph_data.hpp"

namespace wordgraph {

std::optional<Step> detail::planned_step(const GraphPlan& plan, std::string_view from, std::string_view to) {
  const std::string before = plan.list.normalize(from);
  const std::string after = plan.list.normalize(to);
  Alphabet alphabet(plan.segmenter());
  const MoveRule* rule = plan.moves.joining(alphabet.spell(before), alphabet.spell(after));
  if (rule == nullptr) return std::nullopt;

  // Whole syllables even with jamo for letters, since words print composed.
  std::vector<std::string> old_parts;
  std::vector<std::string> new_parts;
  Segmenter().split(before, old_parts);
  Segmenter().split(after, new_parts);
  const auto same = [&](const std::string& a, const std::string& b) {
    return plan.segmenter().key_of(a) == plan.segmenter().key_of(b);
  };
  const auto [old_start, new_start] =
      std::mismatch(old_parts.begin(), old_parts.end(), new_parts.begin(), new_parts.end(), same);
  const auto [old_end, new_end] = std::mismatch(old_parts.rbegin(), std::reverse_iterator(old_start),
                                                new_parts.rbegin(), std::reverse_iterator(new_start), same);
  const std::string removed = std::accumulate(old_start, old_end.base(), std::string());
  const std::string added = std::accumulate(new_start, new_end.base(), std::string());

  Step step{.move = rule->move,
            .change = {},
            .offset = std::accumulate(new_parts.begin(), new_start, std::string()).size(),
            .size = added.size()};
  if (rule->move == Move::anagram) return step;
  if (removed.empty()) {
    step.change = "+" + added;
  } else {
    step.change = added.empty() ? "−" + removed : removed + "→" + added;
  }
  return step;
}

std::optional<Step> step_between(const WordGraph& graph, std::string_view from, std::string_view to) {
  return planned_step(detail::Access::data(graph), from, to);
}

}  // namespace wordgraph
