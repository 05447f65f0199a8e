#include <climits>

#include "commands/command.hpp"
#include "commands/puzzle/setters_advice.hpp"
#include "commands/puzzle/setters_lists.hpp"
#include "commands/results/query_columns.hpp"
#include "commands/results/rungs.hpp"
#include "export/web/worksheet.hpp"
#include "ladders/puzzles/vocabulary.hpp"
#include "text/encoding.hpp"

namespace wordgraph::detail {
namespace {

class PuzzleRequest : public Request {
 public:
  static inline const Columns columns{
      begin_column,
      target_column,
      {"steps", integer, "Par: the fewest moves in the whole list."},
      count_column,
      {"ladder", words, "An answer of common words."},
      {"detours", integer, "The steps beyond those needed if every string were a word."}};

  PuzzleRequest() {
    options = {
        Option::range(
            "steps",
            "The length of the shortest ladder; 5 by default. A range is shared evenly, easiest first.",
            &puzzle_.steps,
            [this](int least, int most) {
              std::tie(puzzle_.steps, puzzle_.max_steps) = std::pair(least, most);
            }),
        Option::whole("count", puzzle_.count, "How many puzzles.").shown_as("K").at_least(1),
        Option::whole("seed", puzzle_.seed, "A whole number that decides the draw.").shown_as("S"),
        Option::flag("unique", puzzle_.unique, "Only pairs with exactly one shortest ladder."),
        Option::file("common", OptionType::word_file, lists_.common, "The words that an answer may use."),
        Option::whole("common-top", puzzle_.common_top,
                      "Answers use only the N commonest of those, or of the words that the filters keep.")
            .at_least(1),
        Option::flag("common-builtin", puzzle_.common_builtin,
                     "Answers use only the built-in list's common words."),
        Option::file("hide", OptionType::word_file, lists_.hidden,
                     "These words stay legal, so par holds, but no puzzle shows them.")
            .repeatable(),
        Option::file("ends", OptionType::word_file, lists_.ends,
                     "Both ends come from this list, unless one is fixed.")
            .repeatable(),
        Option::column("target-column", lists_.column,
                       "The column of words, if the file of --hide or --ends is a table."),
        Option::file("not-in", OptionType::pair_file, lists_.earlier,
                     "No pair of this earlier table of puzzles, or file of pairs.")
            .repeatable(),
        Option::flag("reveal", reveal_, "Show the answers in text; other formats always hold them.")
            .only_in(Option::Output::text),
        Option::text("begin", "WORD", begin_, "Start every puzzle at this word."),
        Option::text("target", "WORD", puzzle_.target, "End every puzzle at this word."),
        Option::text("title", "TEXT", title_, "The heading of a worksheet.").only_in(Option::Output::page)};
  }

  void check(const ReadOptions& /*read*/, const BuildOptions& /*build*/) const override {
    check_common_words(lists_.common.is_given, puzzle_);
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    if (is_given(title_))
      front.notice(option("title") + " has no effect unless " + option("format") + " is html");
    const WordGraph& graph = front.graph({begin_});
    const std::vector<Puzzle> puzzles = draw(front, graph);
    const Rungs rungs(Access::data(graph));
    sink.start({.columns = columns, .asides = {{"reveal", reveal_}, {"seed", puzzle_.seed}}, .rungs = &rungs},
               {});
    for (const auto& [ladder, count, detours] : puzzles)
      sink.add({ladder.front(), ladder.back(), ladder.size() - 1, count, ladder, detours});
    sink.finish();
    return {.found = !puzzles.empty()};
  }

  Outcome write(FrontEnd& front, std::string_view /*format*/, Output& out) const override {
    const WordGraph& graph = front.graph({begin_});
    const std::vector<Puzzle> puzzles = draw(front, graph);
    if (puzzles.empty()) return {.found = false};
    write_puzzle_sheet(out, graph, puzzles,
                       decoded_argument(title_, Access::data(graph.list()).options.encoding));
    return {};
  }

 private:
  std::vector<Puzzle> draw(FrontEnd& front, const WordGraph& graph) const {
    PuzzleOptions how = puzzle_;
    if (begin_ && how.target && !is_given(puzzle_.steps))
      std::tie(how.steps, how.max_steps) = std::pair(1, INT_MAX);
    lists_.read_into(how, front, graph.list());
    advise_setter(front, graph, how);
    how.progress = front.progress("puzzles");
    std::vector<Puzzle> puzzles = make_puzzles(graph, how);
    how.progress = {};
    announce_shortage(front, graph, how, puzzles.size());
    return puzzles;
  }

  PuzzleOptions puzzle_;
  SettersLists lists_;
  bool reveal_ = false;
  std::string title_;
  std::optional<std::string> begin_;
};

}  // namespace

Command puzzle_command() {
  return {.name = "puzzle",
          .summary = "Set puzzles from common words, with a par that cannot be beaten.",
          .description =
              "The answer uses common words only, while its steps and uniqueness hold against the whole "
              "list. A seed gives the same puzzles on every machine, no pair comes twice, and no word ends "
              "two puzzles while unused ones remain. The format html is a worksheet to print.",
          .example = "wordgraph puzzle --steps 4-8 --count 365 --format csv -o year.csv",
          .make = new_request<PuzzleRequest>,
          .columns = PuzzleRequest::columns,
          .file_formats = {"html"},
          .if_none = "no such puzzle"};
}

}  // namespace wordgraph::detail
