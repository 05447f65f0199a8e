#include "commands/puzzle/setters_advice.hpp"

#include <array>
#include <climits>

#include <wordgraph/analysis.hpp>

#include "graph/graph_data.hpp"
#include "ladders/explained.hpp"
#include "words/missing_words.hpp"
#include "words/strangeness.hpp"

namespace wordgraph::detail {
namespace {

// Empty unless a fixed end is the cause.
Message why_ends_have_none(const WordGraph& graph, const PuzzleOptions& options) {
  const std::optional<std::string>& begin = Access::data(graph).options.begin;
  if (begin && options.target) {
    const ShortestLadders ladders = shortest_ladders(graph, *begin, *options.target);
    const std::optional<int> steps = ladders.steps();
    if (!steps) return why_none(ladders);
    if (steps < options.steps || steps > options.max_steps.value_or(options.steps))
      return "the two are " + counted(static_cast<std::uint64_t>(*steps), "step") + " apart";
    if (options.unique && ladders.count() != "1")
      return "the two have " + counted(ladders.count(), "shortest ladder");
    return why_no_puzzle(graph, options, *begin, *options.target);
  }
  const std::optional<std::string>& fixed = begin ? begin : options.target;
  if (!fixed) return {};
  const std::array<WordId, 1> id{required_word(graph, *fixed)};
  const int reach = eccentricities(graph, id)[0];
  if (reach >= options.steps) return {};
  return in_quotes(graph.list().normalize(*fixed)) +
         (reach == 0
              ? " has no neighbour"
              : " is at most " + counted(static_cast<std::uint64_t>(reach), "step") + " from any word");
}

}  // namespace

void advise_setter(FrontEnd& front, const WordGraph& graph, const PuzzleOptions& options) {
  const WordList list = graph.list();
  const ReadOptions& read = Access::data(list).options;
  if (!Access::data(list).unwanted.empty()) {
    front.notice("a player who knows a word that " + option(read.avoid.empty() ? "exclude" : "avoid") +
                 " left out may beat par; " + option("hide") + " keeps words legal, but never shows them");
  }
  if (!options.ends && !options.common_builtin && !options.common && !Strangeness(list).is_known()) {
    front.notice("nothing tells which of these words are familiar, so puzzles may show rare ones; give " +
                 option("frequencies") + " or " + option("common"));
  }
  if (const auto begin = Access::data(graph).words.unlisted_begin();
      begin && !list.was_removed(graph.word(*begin)))
    front.notice(why_missing(list, graph.word(*begin)));
}

void announce_changes(FrontEnd& front, const std::vector<EarlierPuzzle>& earlier, const Renewal& renewal) {
  using enum RenewedPuzzle::Change;
  const auto& [rows, reasons, shared_end] = renewal;
  if (!shared_end.empty())
    front.notice("all rows of " + option("keep") + " share an end, which serves as " + shared_end);
  const auto ends = [](const std::string& begin, const std::string& target) {
    return in_quotes(begin) + " to " + in_quotes(target);
  };
  for (std::size_t at = 0; at < reasons.size(); ++at) {
    const auto& [puzzle, change, reason] = rows[at];
    if (change == none || change == published || (change == answer && earlier[at].ladder.empty())) continue;
    const std::string fate = change == answer ? "has another answer"
                             : change == dropped
                                 ? "is dropped, since no other puzzle has its steps"
                                 : "is replaced by " + ends(puzzle.ladder.front(), puzzle.ladder.back());
    front.notice("row " + with_commas(at + 1) + ", " + ends(earlier[at].begin, earlier[at].target) + ", " +
                 fate + ": " + reasons[at]);
  }
  if (reasons.size() < earlier.size())
    front.notice(option("count") + " leaves out the last " + counted(earlier.size() - reasons.size(), "row") +
                 " of " + option("keep"));
}

void announce_shortage(FrontEnd& front, const WordGraph& graph, const PuzzleOptions& options,
                       std::size_t found) {
  if (found >= options.count) return;
  if (const Message cause = found == 0 ? why_ends_have_none(graph, options) : Message(); !cause.empty())
    return front.notice("no puzzle: " + cause);
  const int most = options.max_steps.value_or(options.steps);
  const std::string least = most == options.steps ? "" : std::to_string(options.steps) + " to ";
  front.notice("the list holds " + (found == 0 ? "no such puzzle" : "only " + counted(found, "such puzzle")) +
               (most == INT_MAX ? "" : " of " + least + counted(static_cast<std::uint64_t>(most), "step")) +
               "; try other " + option("steps") + (options.unique ? ", no " + option("unique") : Message()) +
               (options.ends ? ", more " + option("ends") : Message()) + " or more common words");
}

}  // namespace wordgraph::detail
