#include <climits>
#include <set>

#include "commands/command.hpp"
#include "commands/puzzle/setters_advice.hpp"
#include "commands/puzzle/setters_lists.hpp"
#include "commands/puzzle/setters_table.hpp"
#include "commands/puzzle/sheet_settings.hpp"
#include "commands/results/rungs.hpp"
#include "ladders/puzzles/renewal.hpp"
#include "text/dates.hpp"

namespace wordgraph::detail {
namespace {

class PuzzleRequest : public Request {
 public:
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
        Option::flag("cycle", puzzle_.cycle,
                     "The steps rise through their range and start again, as through a week."),
        Option::file(
            "keep", OptionType::pair_file, kept_,
            "An earlier table of puzzles. Its rows stay where they still hold, and the others are replaced."),
        Option::text("start", "DATE", start_,
                     "Give each puzzle a day, from this one on, such as 2027-01-31. Kept rows of earlier "
                     "days stay as they are."),
        Option::file("ends", OptionType::word_file, lists_.ends,
                     "Both ends come from this list, unless one is fixed.")
            .repeatable(),
        Option::file("not-in", OptionType::pair_file, lists_.earlier,
                     "No pair of this earlier table of puzzles, or file of pairs.")
            .repeatable(),
        Option::flag("reveal", reveal_, "Show the answers in text; other formats always hold them.")
            .only_in(Option::Output::text),
        Option::text("begin", "WORD", begin_, "Start every puzzle at this word."),
        Option::text("target", "WORD", puzzle_.target, "End every puzzle at this word.")};
    lists_.add_word_options(options);
    sheet_.add_options(options);
  }

  void check(const ReadOptions& /*read*/, const BuildOptions& /*build*/) const override {
    lists_.check();
    sheet_.check();
    if (start_ && !parse_date(*start_))
      throw Failure(option("start") + " takes a day with its year first, such as 2027-01-31, not " +
                    in_quotes(*start_));
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    sheet_.announce_unused(front);
    const WordGraph& graph = front.graph({begin_});
    const SettersTable table(read_kept(front, graph.list()), graph, start_.has_value());
    const std::vector<RenewedPuzzle> rows = draw(front, graph, table.earlier());
    const Rungs rungs(Access::data(graph));
    table.write(rows, {.asides = {{"reveal", reveal_}, {"seed", puzzle_.seed}}, .rungs = &rungs}, sink);
    const auto is_shown = [](const RenewedPuzzle& row) {
      return row.change != RenewedPuzzle::Change::dropped;
    };
    return {.found = std::ranges::any_of(rows, is_shown)};
  }

  Outcome write(FrontEnd& front, std::string_view /*format*/, Output& out) const override {
    const WordGraph& graph = front.graph({begin_});
    const SettersTable table(read_kept(front, graph.list()), graph, start_.has_value());
    std::vector<Puzzle> puzzles;
    for (RenewedPuzzle& row : draw(front, graph, table.earlier())) {
      if (!row.puzzle.ladder.empty()) {
        puzzles.push_back(std::move(row.puzzle));
      } else if (row.change == RenewedPuzzle::Change::published) {
        front.notice("the sheet leaves out the puzzle of " + date_text(row.puzzle.date.value()) +
                     ", which has no answer");
      }
    }
    if (!puzzles.empty()) sheet_.write(front, graph, puzzles, out);
    return {.found = !puzzles.empty()};
  }

 private:
  PuzzleTable read_kept(FrontEnd& front, const WordList& list) const {
    if (kept_.inputs.size() > 1) throw Failure(option("keep") + " takes one table");
    PuzzleTable table;
    kept_.read_each(front, list, [&](const Reading& reading) {
      table = read_puzzle_table(reading);
      if (table.entries.empty()) reading.notice("holds no puzzle to " + option("keep") + ", so all are new");
    });
    return table;
  }

  std::vector<RenewedPuzzle> draw(FrontEnd& front, const WordGraph& graph,
                                  const std::vector<EarlierPuzzle>& earlier) const {
    PuzzleOptions how = lists_.read(front, graph.list());
    how.start = parse_date(start_.value_or(""));
    if (!is_given(puzzle_.count) && !earlier.empty()) how.count = earlier.size();
    if (!is_given(puzzle_.steps)) follow_steps(earlier, how);
    if (start_ && !earlier.empty() && !earlier[0].date)
      front.notice("the first row of " + option("keep") + " has no date, so it gets the day of " +
                   option("start"));
    advise_setter(front, graph, how);
    how.progress = front.progress("puzzles");
    Renewal renewal = renew(graph, earlier, how);
    how.progress = {};
    announce_changes(front, earlier, renewal);
    announce_shortage(front, graph, how, renewal.rows.size());
    return std::move(renewal.rows);
  }

  // Added puzzles have the steps of the earlier ones, or any if both ends are fixed.
  void follow_steps(const std::vector<EarlierPuzzle>& earlier, PuzzleOptions& how) const {
    std::set<int> pars;
    for (const EarlierPuzzle& row : earlier) {
      if (row.steps) pars.insert(*row.steps);
    }
    if (begin_ && how.target) pars = {1, INT_MAX};
    if (!pars.empty()) std::tie(how.steps, how.max_steps) = std::pair(*pars.begin(), *pars.rbegin());
  }

  SettersLists lists_;
  PuzzleOptions& puzzle_ = lists_.fields;
  bool reveal_ = false;
  Source kept_;
  SheetSettings sheet_;
  std::optional<std::string> begin_;
  std::optional<std::string> start_;
};

}  // namespace

Command puzzle_command() {
  return {.name = "puzzle",
          .summary = "Set puzzles from common words, with a par that cannot be beaten.",
          .description =
              "The answer uses common words only, while its steps and uniqueness hold against the whole "
              "list. A seed gives the same puzzles on every machine, no pair comes twice, and no word ends "
              "two puzzles while unused ones remain. The format html is a worksheet to print.",
          .example = "wordgraph puzzle --steps 4-8 --count 365 -o year.csv",
          .make = new_request<PuzzleRequest>,
          .columns = puzzle_columns(),
          .file_formats = {"html"},
          .if_none = "no such puzzle"};
}

}  // namespace wordgraph::detail
