#include <climits>

#include "commands/command.hpp"
#include "commands/shared_options.hpp"
#include "tables/puzzle_tables.hpp"

namespace wordgraph::detail {
namespace {

PuzzleRequest puzzle_request(const Settings& given) {
  PuzzleOptions options;
  if (const auto range = given.range("steps")) {
    std::tie(options.steps, options.max_steps) = *range;
  } else if (given.has("begin") && given.has("target")) {
    std::tie(options.steps, options.max_steps) = std::pair(1, INT_MAX);
  }
  options.count = given.number("count", 1).value_or(options.count);
  options.seed = given.number("seed").value_or(options.seed);
  options.unique = given.has("unique");
  options.common_top = given.number("common-top", 1);
  options.common_builtin = given.has("common-builtin");
  options.target = given.text("target");
  PuzzleRequest request{options, given.words("common"), given.words("ends"), given.words("hide"),
                        given.words("not-in")};
  request.ends.column = request.hidden.column = given.text("target-column").value_or("");
  return request;
}

Command puzzle_command() {
  return {
      .name = "puzzle",
      .summary = "Set puzzles from common words, with a par that cannot be beaten.",
      .description =
          "The answer uses common words only, while its steps and uniqueness hold against the whole "
          "list. A seed gives the same puzzles on every machine, no pair comes twice, and no word ends "
          "two puzzles while unused ones remain.",
      .example = "wordgraph puzzle --steps 4-8 --count 365 --format csv -o year.csv",
      .options =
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
           {"target-column", "NAME|N", "The column of words, if the file of --hide or --ends is a table."},
           {"not-in", "FILE", "No pair of this earlier table of puzzles, or file of pairs.", {}, true},
           {"reveal", "", "Show the answers in text; other formats always hold them."},
           {"begin", "WORD", "Start every puzzle at this word."},
           {"target", "WORD", "End every puzzle at this word."},
           {"title", "TEXT", "The heading of a worksheet."},
           {"format",
            "NAME",
            "The form of the result; html is a worksheet to print, as with -o FILE.html.",
            {"text", "tsv", "csv", "json", "html"}}},
      .tabulate =
          [](FrontEnd& front, const Settings& given, Sink& sink) {
            if (given.has("title"))
              front.notice(option("title") + " has no effect unless " + option("format") + " is html");
            return puzzle_table(front, puzzle_request(given), sink);
          },
      .write =
          [](FrontEnd& front, const Settings& given, Output& out) {
            return puzzle_sheet(front, puzzle_request(given), given.text("title").value_or(""), out);
          }};
}

Command check_command() {
  return {.name = "check",
          .operands = "WORD...",
          .summary = "Tell whether a ladder is legal, and how short it could be.",
          .description =
              "Each step must be one move, and each word after the first must be in the list. Names the "
              "first faulty step.",
          .example = "wordgraph check cold cord word ward warm",
          .result = Command::Result::record,
          .tabulate = [](FrontEnd& front, const Settings& given, Sink& sink) {
            return check_table(front, {given.operands}, sink);
          }};
}

Command hint_command() {
  return {
      .name = "hint",
      .operands = "WORD...",
      .summary = "Help a player who is stuck.",
      .description = "Takes the ladder so far, and tells how many steps are left and which letter to change.",
      .example = "wordgraph hint cold cord --target warm",
      .options = {{"target", "WORD", "Where the ladder should end. Required."},
                  {"reveal", "", "Show the next word in text; other formats always hold it."}},
      .result = Command::Result::record,
      .tabulate = [](FrontEnd& front, const Settings& given, Sink& sink) {
        if (!given.has("target"))
          throw Failure("hint needs " + option("target") + ", where the ladder should end");
        return hint_table(front, {given.operands, *given.text("target")}, sink);
      }};
}

Command connect_command() {
  return {
      .name = "connect",
      .operands = "BEGIN TARGET",
      .summary = "Find the fewest words to admit so that a ladder exists.",
      .description =
          "Takes as few words as possible from a second list, and gives the shortest ladder with that many.",
      .example = "wordgraph connect cold warm --top 1000 --extra /usr/share/dict/words",
      .options = {{"extra", "FILE", "The list that words may be taken from. Required."}},
      .result = Command::Result::record,
      .tabulate = [](FrontEnd& front, const Settings& given, Sink& sink) {
        if (!given.has("extra"))
          throw Failure("connect needs " + option("extra") + ", the list that words may be taken from");
        return connect_table(front, {given.operands[0], given.operands[1], given.words("extra")}, sink);
      }};
}

}  // namespace

Job puzzles_job() {
  return {"Puzzles", {puzzle_command(), check_command(), hint_command(), connect_command()}};
}

}  // namespace wordgraph::detail
