#include "commands/choices.hpp"
#include "commands/command.hpp"
#include "commands/shared_options.hpp"
#include "tables/distance_tables.hpp"
#include "tables/ladder_tables.hpp"

namespace wordgraph::detail {
namespace {

Command ladder_command() {
  return {.name = "ladder",
          .operands = "BEGIN TARGET",
          .summary = "Find a shortest ladder between two words.",
          .description =
              "Gives the alphabetically first shortest ladder and counts them all. BEGIN need not be in the "
              "list.",
          .example = "wordgraph ladder cold warm",
          .options =
              {{"all", "", "List every shortest ladder, alphabetically."},
               {"slack", "N", "List the ladders up to N steps longer too, by steps and then alphabetically."},
               {"limit", "N", "With --all or --slack, stop after N; 1000 by default, 0 for no limit."},
               {"prefer-common", "", "Give the one whose rarest inner word is commonest."},
               {"cost", "NAME",
                "The cheapest ladder: by how far letters move in the alphabet, or by how rare its words are.",
                names_in(cost_names)}},
          .result = Command::Result::record,
          .tabulate = [](FrontEnd& front, const Settings& given, Sink& sink) {
            return ladder_table(front,
                                {.begin = given.operands[0],
                                 .target = given.operands[1],
                                 .all = given.has("all"),
                                 .limit = given.number("limit"),
                                 .prefer_common = given.has("prefer-common"),
                                 .slack = given.small_number("slack"),
                                 .cost = given.choice("cost", cost_names)},
                                sink);
          }};
}

Command distances_command() {
  return {.name = "distances",
          .operands = "BEGIN [TARGET]...",
          .summary = "Measure the steps from one word to many.",
          .description =
              "One search gives the steps to each target, in the order given. With no targets, lists every "
              "word in reach, nearest first.",
          .example = "wordgraph distances cold warm heat fire --ladders",
          .options = {targets_option(),
                      target_column_option(),
                      {"max-steps", "N", "Only the rows with a ladder of at most N steps."},
                      {"nearest", "K", "Only the K nearest, nearest first."},
                      {"ladders", "", "Add a shortest ladder to each row."}},
          .tabulate = [](FrontEnd& front, const Settings& given, Sink& sink) {
            return distances_table(front,
                                   {.begin = given.operands[0],
                                    .targets = given.targets(1),
                                    .ladders = given.has("ladders"),
                                    .max_steps = given.small_number("max-steps"),
                                    .nearest = given.number("nearest", 1)},
                                   sink);
          }};
}

Command matrix_command() {
  return {.name = "matrix",
          .operands = "[WORD]...",
          .summary = "Measure the steps among many words, as a grid.",
          .description =
              "Gives a row and a column for each WORD and each target, in order, or else for every word.",
          .example = "wordgraph matrix cold warm heat fire",
          .options = {targets_option(),
                      {"begins", "FILE", "The rows come from this list instead.", {}, true},
                      target_column_option()},
          .tabulate = [](FrontEnd& front, const Settings& given, Sink& sink) {
            MatrixRequest request{given.targets(), given.words("begins")};
            request.begins.column = request.targets.column;
            return matrix_table(front, request, sink);
          }};
}

Command pairs_command() {
  return {.name = "pairs",
          .operands = "FILE",
          .summary = "Measure the steps for each of many pairs of words.",
          .description =
              "FILE has a begin word and a target on each line, with or without a header; - is standard "
              "input. Gives a row for each, in order.",
          .example = "printf 'cold warm\\nhead tail\\n' | wordgraph pairs -",
          .options = {{"ladders", "", "Add a shortest ladder to each row."}},
          .tabulate = [](FrontEnd& front, const Settings& given, Sink& sink) {
            PairsRequest request{given.words("pairs"), given.has("ladders")};
            request.pairs.files.assign(given.operands.begin(), given.operands.end());
            return pairs_table(front, request, sink);
          }};
}

Command neighbors_command() {
  return {
      .name = "neighbors",
      .operands = "WORD...",
      .summary = "List the words one move away.",
      .description =
          "Gives a row for each listed word that is one move from a WORD. A WORD need not be in the list.",
      .example = "wordgraph neighbors cold",
      .tabulate = [](FrontEnd& front, const Settings& given, Sink& sink) {
        return neighbors_table(front, {given.operands}, sink);
      }};
}

Command solve_command() {
  return {
      .name = "solve",
      .operands = "[FILE]",
      .summary = "Answer the classic coding problem, case by case.",
      .description =
          R"(Reads FILE or standard input: JSON objects with "begin", "target" and "words", or two quoted words and an array in any text. )"
          "Gives one integer for each case: the steps, or 0 when there is no ladder. Words are never "
          "lower-cased or skipped.",
      .example = R"(echo '"hit" "cog" ["hot","dot","dog","cog"]' | wordgraph solve)",
      .options = {{"rules", "NAME",
                   "How to count: steps by default; words for LeetCode 127; steps or -1 for LeetCode 433.",
                   names_in(rules_names)},
                  encoding_option()},
      .result = Command::Result::values,
      .tabulate =
          [](FrontEnd& front, const Settings& given, Sink& sink) {
            return solve_table(front,
                               {.file = given.operands.empty() ? "-" : given.operands[0],
                                .encoding = given.text("encoding").value_or(""),
                                .rules = given.choice("rules", rules_names)},
                               sink);
          },
      .reads_list = false};
}

}  // namespace

Job ladders_job() {
  return {"Ladders and distances",
          {ladder_command(), distances_command(), matrix_command(), pairs_command(), neighbors_command(),
           solve_command()}};
}

}  // namespace wordgraph::detail
