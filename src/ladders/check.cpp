#include "graph/graph_data.hpp"
#include "ladders/explained.hpp"
#include "support/message.hpp"
#include "words/missing_words.hpp"

namespace wordgraph {
namespace detail {
namespace {

// A player seldom knows which of a spelling's pronunciations the dictionary has first.
std::string other_pronunciation(const GraphData& graph, const std::string& from, const std::string& to) {
  const std::optional<Sounds>& sounds = Access::data(graph.list).sounds;
  if (!sounds) return {};
  for (const std::string& first : variants_of(*sounds, from)) {
    for (const std::string& second : variants_of(*sounds, to)) {
      if (planned_step(graph, first, second))
        return "; " + in_quotes(first) + " to " + in_quotes(second) + " would be legal";
    }
  }
  return {};
}

Message why_no_move(const GraphData& graph, const std::string& from, const std::string& to) {
  if (from == to) return "the word does not change";
  if (graph.spelling(to).empty()) return why_missing(graph.list, to);
  if (graph.spelling(from) == graph.spelling(to)) return "the two sound alike";
  Alphabet alphabet(graph.segmenter());
  const std::vector<std::uint32_t> before = alphabet.spell(graph.spelling(from));
  const std::vector<std::uint32_t> after = alphabet.spell(graph.spelling(to));
  std::size_t changed = 0;
  for (std::size_t at = 0; at < std::min(before.size(), after.size()); ++at)
    changed += before[at] != after[at] ? 1U : 0U;
  const std::string_view unit = letter_name(Access::data(graph.list));
  const std::string fact = before.size() == after.size() ? "it changes " + counted(changed, unit)
                                                         : "it goes from " + counted(before.size(), unit) +
                                                               " to " + std::to_string(after.size());
  if (const std::string cure = other_pronunciation(graph, from, to); !cure.empty()) return fact + cure;
  const MoveRule* other = MoveSet::every_move().joining(before, after);
  if (other == nullptr) return fact + ", which no single move does";
  return fact + ", which needs " + std::string(other->name) + " among the " + option("moves");
}

}  // namespace

Notices faulty_steps(const WordGraph& graph, const Ladder& ladder, bool must_be_listed, std::size_t most) {
  if (ladder.empty()) throw Failure("a ladder needs at least one word");
  const WordList list = graph.list();
  Notices faults;
  for (std::size_t step = 1; step < ladder.size() && faults.size() < most; ++step) {
    const std::string from = list.normalize(ladder[step - 1]);
    const std::string to = list.normalize(ladder[step]);
    const Message fault = !step_between(graph, from, to) ? why_no_move(Access::data(graph), from, to)
                          : must_be_listed               ? why_missing(list, to)
                                                         : Message();
    if (fault.empty()) continue;
    faults.push_back("step " + std::to_string(step) + ", from " + in_quotes(from) + " to " + in_quotes(to) +
                     ", is not legal: " + fault);
  }
  return faults;
}

Message first_faulty_step(const WordGraph& graph, const Ladder& ladder) {
  const Notices faults = faulty_steps(graph, ladder, true, 1);
  return faults.empty() ? Message() : faults[0];
}

Verdict judge_ladder(const WordGraph& graph, const Ladder& ladder, Message& problem) {
  problem = ladder.size() == 1 ? why_missing(graph.list(), ladder[0]) : first_faulty_step(graph, ladder);
  return {.valid = problem.empty(),
          .steps = static_cast<int>(ladder.size()) - 1,
          .shortest = shortest_ladders(graph, ladder.front(), ladder.back()).steps(),
          .problem = problem.text()};
}

}  // namespace detail

Verdict check_ladder(const WordGraph& graph, const Ladder& ladder) {
  detail::Message problem;
  return detail::judge_ladder(graph, ladder, problem);
}

}  // namespace wordgraph
