#include "tables/puzzle_tables.hpp"

#include <climits>

#include "export/web/worksheet.hpp"
#include "ladders/explained.hpp"
#include "support/phrases.hpp"
#include "words/list_data.hpp"
#include "words/missing_words.hpp"
#include "words/strangeness.hpp"
#include "words/united.hpp"

namespace wordgraph::detail {
namespace {

// A word that is not listed must not pass in silence: it may be the one that was to be kept out.
void announce_strangers(FrontEnd& front, const Message& whose, std::size_t count, std::string_view unit,
                        const std::string& example) {
  if (count > 0)
    front.notice("the list lacks " + counted(count, unit) + " of " + whose + ", such as " + example);
}

std::vector<std::string> read_ends(FrontEnd& front, const WordList& list, const TargetList& ends) {
  std::vector<std::string> all = ends.read(front, list);
  const auto strangers = std::stable_partition(all.begin(), all.end(),
                                               [&](const std::string& word) { return list.contains(word); });
  if (strangers != all.end())
    announce_strangers(front, option("ends"), static_cast<std::size_t>(all.end() - strangers), "word",
                       in_quotes(*strangers));
  return all;
}

// Most unlisted words are simply of no concern, but one with punctuation may be a listed one in disguise.
std::vector<std::string> read_hidden(FrontEnd& front, const WordList& list, const TargetList& hidden) {
  std::vector<std::string> all = hidden.read(front, list);
  const auto odd = std::stable_partition(all.begin(), all.end(), [&](const std::string& word) {
    return word.empty() || is_plain_word(word) || list.contains(word);
  });
  if (odd != all.end()) {
    front.notice(option("hide") + " hides nothing by " +
                 counted(static_cast<std::size_t>(all.end() - odd), "entry", "entries") +
                 " with punctuation, such as " + in_quotes(*odd) +
                 "; write each word bare, on a line of its own");
  }
  return all;
}

void read_earlier(FrontEnd& front, const WordList& list, const TargetList& earlier, PuzzleOptions& options) {
  std::size_t strangers = 0;
  std::string example;
  earlier.read_pairs(front, list, [&](std::span<const WordPair> pairs) {
    for (const auto [begin, target] : pairs) {
      options.earlier.emplace_back(begin, target);
      if (!list.contains(target) && strangers++ == 0)
        example = in_quotes(begin) + " and " + in_quotes(target);
    }
  });
  announce_strangers(front, option("not-in"), strangers, "pair", example);
}

PuzzleOptions with_lists(FrontEnd& front, const WordList& list, const PuzzleRequest& request) {
  PuzzleOptions options = request.options;
  if (request.common.is_given()) options.common = request.common.read_list(front, list, Filtered::no);
  if (request.ends.is_given()) options.ends = read_ends(front, list, request.ends);
  options.hidden = read_hidden(front, list, request.hidden);
  read_earlier(front, list, request.earlier, options);
  return options;
}

void advise_setter(FrontEnd& front, const WordList& list, const PuzzleOptions& options) {
  const ReadOptions& read = Access::data(list).options;
  if (!read.avoid.empty() || !read.exclude.empty()) {
    front.notice("a player who knows a word that " + option(read.avoid.empty() ? "exclude" : "avoid") +
                 " left out may beat par; " + option("hide") + " keeps words legal, but never shows them");
  }
  if (options.common_top) {
    if (!options.common_builtin) front.need_commonness(options.common.value_or(list), "common-top");
  } else if (!options.ends && !options.common_builtin && !options.common && !Strangeness(list).is_known()) {
    front.notice("nothing tells which of these words are familiar, so puzzles may show rare ones; give " +
                 option("frequencies") + " or " + option("common"));
  }
}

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
    return "the pair was set before, or each of its shortest ladders has a word that is hidden or not common";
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

std::vector<Puzzle> draw_puzzles(FrontEnd& front, const WordGraph& graph, const PuzzleRequest& request) {
  PuzzleOptions options = with_lists(front, graph.list(), request);
  advise_setter(front, graph.list(), options);
  if (const auto unlisted = Access::data(graph).words.unlisted_begin();
      unlisted && !graph.list().was_removed(graph.word(*unlisted)))
    front.notice(why_missing(graph.list(), graph.word(*unlisted)));
  options.progress = front.progress("puzzles");
  std::vector<Puzzle> puzzles = make_puzzles(graph, options);
  options.progress = {};
  announce_shortage(front, graph, options, puzzles.size());
  return puzzles;
}

}  // namespace

Outcome puzzle_sheet(FrontEnd& front, const PuzzleRequest& request, const std::string& title, Output& out) {
  const WordGraph& graph = front.graph();
  const std::vector<Puzzle> puzzles = draw_puzzles(front, graph, request);
  if (!puzzles.empty()) write_puzzle_sheet(out, graph, puzzles, title);
  return {.found = !puzzles.empty()};
}

Outcome puzzle_table(FrontEnd& front, const PuzzleRequest& request, Sink& sink) {
  using enum CellType;
  const std::vector<Puzzle> puzzles = draw_puzzles(front, front.graph(), request);
  sink.start_table({{"begin", text},
                    {"target", text},
                    {"steps", integer},
                    {"count", big_integer},
                    {"ladder", words},
                    {"detours", integer}});
  for (const auto& [ladder, count, detours] : puzzles)
    sink.add({ladder.front(), ladder.back(), ladder.size() - 1, count, ladder, detours});
  sink.finish();
  return {.found = !puzzles.empty()};
}

Outcome check_table(FrontEnd& front, const CheckRequest& request, Sink& sink) {
  using enum CellType;
  if (request.ladder.empty()) throw Failure("a ladder needs at least one word");
  Message problem;
  const Verdict verdict =
      judge_ladder(front.graph({request.ladder[0], request.ladder}), request.ladder, problem);
  const std::string sentence = front.spelled(problem);
  sink.start({.form = Shape::Form::record,
              .facts = {{"valid", boolean}, {"steps", integer}, {"shortest", integer}, {"problem", text}}},
             {verdict.valid, verdict.steps, verdict.shortest, verdict.valid ? Cell() : Cell(sentence)});
  sink.finish();
  return {.found = verdict.valid};
}

Outcome hint_table(FrontEnd& front, const HintRequest& request, Sink& sink) {
  using enum CellType;
  if (request.ladder.empty()) throw Failure("a ladder needs at least one word");
  Message trouble;
  const Hint hint =
      find_hint(front.graph({request.ladder[0], request.ladder}), request.ladder, request.target, trouble);
  const std::string sentence = front.spelled(trouble);
  sink.start({.form = Shape::Form::record,
              .facts = {{"valid", boolean},
                        {"problem", text},
                        {"steps", integer},
                        {"steps_left", integer},
                        {"wasted", integer},
                        {"position", integer},
                        {"next", text}}},
             {hint.valid, hint.valid ? Cell() : Cell(sentence), hint.steps, hint.steps_left, hint.wasted,
              hint.position, hint.next.empty() ? Cell() : Cell(hint.next)});
  sink.finish();
  return {hint.steps_left.has_value(), [why = hint.valid ? trouble : Message()] { return why; }};
}

Outcome connect_table(FrontEnd& front, const ConnectRequest& request, Sink& sink) {
  using enum CellType;
  const GraphPlan& plan = front.plan({request.begin, {request.begin}});
  const WordList both = united(plan.list, request.extra.read_list(front, plan.list, Filtered::yes));
  front.note_wider_list(both);
  Message why_none;
  const Connection found = find_connection(plan, request.begin, request.target, both, why_none);
  sink.start({.form = Shape::Form::record,
              .facts = {{"status", text}, {"steps", integer}, {"added", words}, {"ladder", words}}},
             {to_string(found.status), found.steps, found.added, found.ladder});
  sink.finish();
  return {found.steps.has_value(), [why_none] { return why_none; }};
}

}  // namespace wordgraph::detail
