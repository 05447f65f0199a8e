#include <climits>

#include <wordgraph/puzzles.hpp>

#include "ladder_text.hpp"
#include "table.hpp"

namespace wordgraph::cli {
namespace {

void write_text(Session& session, const WordGraph& graph, const std::vector<Puzzle>& puzzles,
                const PuzzleOptions& options) {
  const bool reveal = session.arguments.has("reveal");
  for (const Puzzle& puzzle : puzzles) {
    session.out << session.style.bold(puzzle.ladder.front() + " → " + puzzle.ladder.back()) << ": "
                << ladder_facts(options.steps, puzzle.count) << "\n";
    if (reveal) write_ladder(session, graph, puzzle.ladder);
  }
  if (reveal || puzzles.empty()) return;
  session.out << session.style.dim("--reveal shows the answer; --seed " + std::to_string(options.seed + 1) +
                                   " draws again")
              << "\n";
}

ExitStatus run(Session& session) {
  const Arguments& arguments = session.arguments;
  PuzzleOptions options;
  if (const auto steps = arguments.number("steps", 1, INT_MAX)) options.steps = static_cast<int>(*steps);
  options.count = arguments.number("count", 1).value_or(options.count);
  options.seed = arguments.number("seed").value_or(options.seed);
  options.unique = arguments.has("unique");
  options.common_top = arguments.number("common-top", 1);
  const WordGraph& graph = session.whole_graph();
  if (options.common_top) session.need_commonness("--common-top");
  if (const auto file = arguments.text("common")) {
    options.common = read_words_like(graph.list(), *file);
    session.notices(options.common->notices());
  }
  const std::vector<Puzzle> puzzles = [&] {
    ProgressBar bar = session.progress("puzzles");
    PuzzleOptions watched = options;
    watched.progress = bar;
    return make_puzzles(graph, watched);
  }();

  if (session.format() == Format::text) {
    write_text(session, graph, puzzles, options);
  } else {
    Table table(session, {"begin", "target", "steps", "count", "ladder"});
    for (const Puzzle& puzzle : puzzles) {
      table.add({puzzle.ladder.front(), puzzle.ladder.back(), options.steps, puzzle.count, puzzle.ladder});
    }
    table.finish();
  }
  if (puzzles.size() < options.count) {
    session.notice("the list holds " +
                   (puzzles.empty() ? "no such puzzle" : "only " + amount(puzzles.size(), "such puzzle")) +
                   " of " + amount(static_cast<std::uint64_t>(options.steps), "step") +
                   "; try other --steps" + (options.unique ? ", no --unique" : "") + " or more common words");
  }
  return puzzles.empty() ? none_found : answered;
}

}  // namespace

Command puzzle_command() {
  return {
      "puzzle",
      "",
      0,
      0,
      "Set puzzles from common words, with a par that cannot be beaten.",
      "The answer uses common words only, while its steps and uniqueness hold against the whole list. A seed "
      "gives the same puzzles on every machine, and no pair comes twice.",
      "wordgraph puzzle --steps 6 --unique --count 3 --seed 7",
      {{"steps", "N", "The length of the shortest ladder; 5 by default."},
       {"count", "K", "How many puzzles; 1 by default."},
       {"seed", "S", "A whole number that decides the draw; 1 by default."},
       {"unique", "", "Only pairs with exactly one shortest ladder."},
       {"common", "FILE", "The words that an answer may use."},
       {"common-top", "N", "Answers use only the N commonest of the words that the filters keep."},
       {"reveal", "", "Show the answers in text; other formats always hold them."},
       {"begin", "WORD", "Start every puzzle at this word."},
       format_option()},
      run};
}

}  // namespace wordgraph::cli
