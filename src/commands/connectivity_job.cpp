#include "analysis/measures.hpp"
#include "commands/command.hpp"
#include "commands/shared_options.hpp"
#include "tables/connectivity_tables.hpp"
#include "tables/measure_tables.hpp"

namespace wordgraph::detail {
namespace {

Command stats_command() {
  return {.name = "stats",
          .summary = "Summarise the whole graph.",
          .description =
              "Counts words, edges and components, and finds the exact eccentricity of every word: the steps "
              "to the farthest word of its component. The diameter is the greatest of all; the radius is the "
              "least in the largest component.",
          .example = "wordgraph stats --length 3-6",
          .options = {begin_option()},
          .result = Command::Result::record,
          .tabulate = [](FrontEnd& front, const Settings& /*given*/, Sink& sink) {
            return stats_table(front, sink);
          }};
}

Command components_command() {
  return {.name = "components",
          .summary = "List the groups of words that ladders join.",
          .description = "Gives a row for each connected component, largest first.",
          .example = "wordgraph components --length 5 --min-size 10",
          .options = {{"min-size", "N", "Only components of at least N words."}, begin_option()},
          .tabulate = [](FrontEnd& front, const Settings& given, Sink& sink) {
            return components_table(front, {given.number("min-size").value_or(ComponentsRequest().min_size)},
                                    sink);
          }};
}

Command words_command() {
  return {
      .name = "words",
      .operands = "[WORD]...",
      .summary = "Tabulate measures for each word.",
      .description =
          "Gives a row for each WORD, or for every word, alphabetically. Only the columns that are asked for "
          "are computed, and only on the components of those words.",
      .example = "wordgraph words cold warm --columns word,degree,closeness,betweenness",
      .options = with_measure_options(
          {{"columns", "LIST", "The columns; the first six by default.", names_in(measures())},
           begin_option()}),
      .tabulate = [](FrontEnd& front, const Settings& given, Sink& sink) {
        return words_table(front, {given.targets(), given.choices("columns"), measure_options(given)}, sink);
      }};
}

Command norms_command() {
  return {
      .name = "norms",
      .operands = "[WORD]...",
      .summary = "Measure stimuli, pseudowords too, in their order.",
      .description =
          "Gives a row for each WORD and each target, in that order and with repeats, or else for every "
          "word. One that is not listed is measured by itself against the list.",
      .example = "wordgraph norms cold blick --columns word,listed,n,old20",
      .options = with_measure_options(
          {targets_option(),
           target_column_option(),
           {"columns", "LIST", "The columns; by default those of the neighbourhood.", names_in(measures())}}),
      .tabulate = [](FrontEnd& front, const Settings& given, Sink& sink) {
        return norms_table(front, {given.targets(), given.choices("columns"), measure_options(given)}, sink);
      }};
}

Command network_command() {
  return {.name = "network",
          .summary = "Give the standard table of network figures.",
          .description =
              "Mean degree and steps, transitivity, clustering, assortativity and modularity, for the whole "
              "graph and for its largest component.",
          .example = "wordgraph network --length 4",
          .options = with_measure_options({begin_option()}),
          .tabulate = [](FrontEnd& front, const Settings& given, Sink& sink) {
            return network_table(front, measure_options(given), sink);
          }};
}

Command hardest_command() {
  return {
      .name = "hardest",
      .summary = "List the pairs of words that are farthest apart.",
      .description = "For each word length, gives every pair whose shortest ladder is the longest of all.",
      .example = "wordgraph hardest --length 4-5",
      .options = {{"limit", "N", "At most N pairs for a length; 100 by default, 0 for no limit."},
                  begin_option()},
      .tabulate = [](FrontEnd& front, const Settings& given, Sink& sink) {
        return hardest_table(front, {given.number("limit").value_or(HardestRequest().limit)}, sink);
      }};
}

Command histogram_command() {
  return {.name = "histogram",
          .summary = "Count pairs by steps, words by degree, or components by size.",
          .description =
              "Gives the exact number of unordered pairs whose shortest ladder has 1, 2, 3... steps, or the "
              "distribution that --of names.",
          .example = "wordgraph histogram --length 4",
          .options = {{"of", "NAME", "What to count by; steps by default.", names_in(distribution_names)},
                      begin_option()},
          .tabulate = [](FrontEnd& front, const Settings& given, Sink& sink) {
            return histogram_table(
                front, {given.choice("of", distribution_names).value_or(Distribution::steps)}, sink);
          }};
}

Command cuts_command() {
  return {.name = "cuts",
          .summary = "List the words or steps that hold a component together.",
          .description =
              "Gives the words whose removal splits a component, and how many other words are then cut off "
              "from its largest piece, greatest first.",
          .example = "wordgraph cuts --length 4",
          .options = {{"bridges", "", "List such edges instead, with the size of the smaller side."},
                      begin_option()},
          .tabulate = [](FrontEnd& front, const Settings& given, Sink& sink) {
            return cuts_table(front, {.bridges = given.has("bridges")}, sink);
          }};
}

}  // namespace

Job connectivity_job() {
  return {"Connectivity and measures",
          {stats_command(), components_command(), words_command(), norms_command(), network_command(),
           hardest_command(), histogram_command(), cuts_command()}};
}

}  // namespace wordgraph::detail
