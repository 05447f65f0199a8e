#include <wordgraph/error.hpp>
#include <wordgraph/ladders.hpp>

#include "graph/graph_data.hpp"

namespace wordgraph {
namespace {

using detail::in_quotes;

std::string why_no_move(const detail::GraphData& graph, const std::string& from, const std::string& to) {
  if (from == to) return "the word does not change";
  detail::Alphabet alphabet(graph.letters());
  const std::vector<std::uint32_t> before = alphabet.spell(from);
  const std::vector<std::uint32_t> after = alphabet.spell(to);
  std::size_t changed = 0;
  for (std::size_t at = 0; at < std::min(before.size(), after.size()); ++at)
    changed += before[at] != after[at] ? 1U : 0U;
  const std::string fact = before.size() == after.size() ? "it changes " + detail::counted(changed, "letter")
                                                         : "it goes from " + std::to_string(before.size()) +
                                                               " letters to " + std::to_string(after.size());
  const detail::MoveSet every_move({Move::substitute, Move::insert_delete, Move::swap, Move::anagram});
  const detail::MoveRule* other = every_move.joining(before, after);
  return fact + (other != nullptr ? ", which needs " + std::string(other->name) + " among the --moves"
                                  : ", which no single move does");
}

}  // namespace

Verdict check_ladder(const WordGraph& graph, const Ladder& ladder) {
  if (ladder.empty()) throw Error("a ladder needs at least one word");
  const WordList list = graph.list();
  Verdict verdict{.valid = false,
                  .steps = static_cast<int>(ladder.size()) - 1,
                  .shortest = distances_from(graph, ladder.front()).steps_to(ladder.back()),
                  .problem = ladder.size() == 1 ? list.why_missing(ladder[0]) : ""};
  for (std::size_t step = 1; step < ladder.size() && verdict.problem.empty(); ++step) {
    const std::string from = list.normalize(ladder[step - 1]);
    const std::string to = list.normalize(ladder[step]);
    const std::string fault = step_between(graph, from, to)
                                  ? list.why_missing(to)
                                  : why_no_move(detail::Access::data(graph), from, to);
    if (fault.empty()) continue;
    verdict.problem = "step " + std::to_string(step) + ", from " + in_quotes(from) + " to " + in_quotes(to) +
                      ", is not legal: " + fault;
  }
  verdict.valid = verdict.problem.empty();
  return verdict;
}

}  // namespace wordgraph
