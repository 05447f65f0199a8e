#include <climits>

#include "ladder_text.hpp"
#include "tables/puzzle_tables.hpp"
#include "text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class PuzzlesText : public TextView {
  using TextView::TextView;

  void on_row(const Row& row) override {
    out << ladder_headline(style, row) << '\n';
    if (session.arguments.has("reveal")) write_ladder(session, row["ladder"].words());
  }
};

ExitStatus run_puzzle(Session& session) {
  const Arguments& arguments = session.arguments;
  PuzzleOptions options;
  if (const auto range = arguments.range("steps")) {
    std::tie(options.steps, options.max_steps) = *range;
  } else if (arguments.has("begin") && arguments.has("target")) {
    std::tie(options.steps, options.max_steps) = std::pair(1, INT_MAX);
  }
  options.count = arguments.number("count", 1).value_or(options.count);
  options.seed = arguments.number("seed").value_or(options.seed);
  options.unique = arguments.has("unique");
  options.common_top = arguments.number("common-top", 1);
  options.common_builtin = arguments.has("common-builtin");
  options.target = arguments.text("target");
  const PuzzleRequest request{.options = options,
                              .common_file = arguments.text("common"),
                              .ends = {.files = arguments.files("ends")},
                              .hidden = {.files = arguments.files("hide")},
                              .earlier_files = arguments.files("not-in")};
  if (const std::string ending = session.output_ending();
      arguments.has("format") ? arguments.text("format") == "html" : ending == "html" || ending == "htm") {
    session.mark_byte_order(false);
    return session.conclude(
        puzzle_sheet(session, request, arguments.text("title").value_or(""), session.out));
  }
  if (arguments.has("title")) session.notice("--title has no effect unless --format is html");
  PuzzlesText text(session);
  const Outcome outcome = puzzle_table(session, request, session.sink(text));
  if (outcome.found && session.format() == Format::text && !arguments.has("reveal")) {
    session.out << session.style.dim("--reveal shows the answer; --seed " + std::to_string(options.seed + 1) +
                                     " draws again")
                << '\n';
  }
  return session.conclude(outcome);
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
      "gives the same puzzles on every machine, no pair comes twice, and no word ends two puzzles while "
      "unused ones remain.",
      "wordgraph puzzle --steps 4-8 --count 365 --format csv -o year.csv",
      {{"steps", "N[-M]",
        "The length of the shortest ladder; 5 by default. A range is shared evenly, easiest first."},
       {"count", "K", "How many puzzles; 1 by default."},
       {"seed", "S", "A whole number that decides the draw; 1 by default."},
       {"unique", "", "Only pairs with exactly one shortest ladder."},
       {"common", "FILE", "The words that an answer may use."},
       {"common-top", "N",
        "Answers use only the N commonest of those, or of the words that the filters keep."},
       {"common-builtin", "", "Answers use only the built-in list's common words."},
       {"hide", "FILE", "These words stay legal, so par holds, but no puzzle shows them.", {}, true},
       {"ends", "FILE", "Both ends come from this list, unless one is fixed.", {}, true},
       {"not-in", "FILE", "No pair of this earlier table of puzzles, or file of pairs.", {}, true},
       {"reveal", "", "Show the answers in text; other formats always hold them."},
       {"begin", "WORD", "Start every puzzle at this word."},
       {"target", "WORD", "End every puzzle at this word."},
       {"title", "TEXT", "The heading of a worksheet."},
       {"format",
        "NAME",
        "The form of the result; html is a worksheet to print, as with -o FILE.html.",
        {"text", "tsv", "csv", "json", "html"}}},
      run_puzzle};
}

}  // namespace wordgraph::detail::cli
