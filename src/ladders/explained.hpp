#pragma once

// The answers of <wordgraph/ladders.hpp> whose sentences may name options, with those as data.

#include <wordgraph/ladders.hpp>

#include "graph/graph_plan.hpp"
#include "support/message.hpp"

namespace wordgraph::detail {

// Thrown where a ladder is needed. The program tells it from bad input by its exit status.
class NoLadder : public Failure {
 public:
  explicit NoLadder(const Message& why) : Failure("no ladder: " + why) {}
};

Message why_none(const ShortestLadders& ladders);
// The steps that are not one move, or not to a listed word. Throws Error for an empty ladder.
Notices faulty_steps(const WordGraph& graph, const Ladder& ladder, bool must_be_listed,
                     std::size_t most = SIZE_MAX);
// Whether any step is one move, which tells a ladder from other text.
inline bool has_a_move(const WordGraph& graph, const Ladder& ladder) {
  return ladder.size() > 1 && faulty_steps(graph, ladder, false).size() + 1 < ladder.size();
}
// Empty if there is none.
Message first_faulty_step(const WordGraph& graph, const Ladder& ladder);
// `trouble` is the faulty step or, for a valid ladder, why it has no way on, or else the caution.
Hint find_hint(const WordGraph& graph, const Ladder& ladder, std::string_view target,
               const WordChoice& choice, Message& trouble);
Verdict judge_ladder(const WordGraph& graph, const Ladder& ladder, Message& problem);
// Needs no graph of the first list alone.
Connection find_connection(const GraphPlan& plan, std::string_view begin, std::string_view target,
                           const WordList& with_extra, Message& why_none);

}  // namespace wordgraph::detail
