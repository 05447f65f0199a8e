// Names the move between two words, and what it changed as a reader sees it.
#include <algorithm>

#include "graph/graph_data.hpp"

namespace wordgraph {

std::optional<Step> detail::planned_step(const GraphPlan& plan, std::string_view from, std::string_view to) {
  const std::string before = std::string(plan.spelling(plan.list.normalize(from)));
  const std::string after = std::string(plan.spelling(plan.list.normalize(to)));
  Alphabet alphabet(plan.segmenter());
  const MoveRule* rule = plan.moves.joining(alphabet.spell(before), alphabet.spell(after));
  if (rule == nullptr || (Access::data(plan.list).sounds && (before.empty() || after.empty())))
    return std::nullopt;

  // Whole syllables even with jamo for letters, since words print composed.
  const Segmenter printed = plan.segmenter().as_printed();
  std::vector<std::string> old_parts;
  std::vector<std::string> new_parts;
  printed.split(before, old_parts);
  printed.split(after, new_parts);
  const auto same = [&](const std::string& a, const std::string& b) {
    return plan.segmenter().key_of(a) == plan.segmenter().key_of(b);
  };
  const auto [old_start, new_start] =
      std::mismatch(old_parts.begin(), old_parts.end(), new_parts.begin(), new_parts.end(), same);
  const auto [old_end, new_end] = std::mismatch(old_parts.rbegin(), std::reverse_iterator(old_start),
                                                new_parts.rbegin(), std::reverse_iterator(new_start), same);
  const bool sounds = Access::data(plan.list).sounds.has_value();
  const std::string removed = joined({old_start, old_end.base()}, sounds ? " " : "");
  const std::string added = joined({new_start, new_end.base()}, sounds ? " " : "");

  Step step{.move = rule->move,
            .change = {},
            .offset = sounds ? 0 : joined({new_parts.begin(), new_start}, "").size(),
            .size = sounds ? 0 : added.size()};
  if (!rule->wording.shows_change) return step;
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
