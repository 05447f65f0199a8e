#include "commands/command.hpp"
#include "commands/options/typed_text.hpp"

namespace wordgraph::detail {

using Definition = Command();
Definition ladder_command, distances_command, matrix_command, pairs_command, neighbors_command, solve_command,
    export_command, stats_command, components_command, words_command, norms_command, network_command,
    hardest_command, histogram_command, cuts_command, puzzle_command, check_command, hint_command,
    connect_command, edges_command, contrasts_command, joins_command, baseline_command, pseudowords_command,
    chain_command, sheet_command;

const std::vector<CommandGroup>& command_groups() {
  static const std::vector<CommandGroup> all = {
      {"Ladders and distances",
       {ladder_command(), distances_command(), matrix_command(), pairs_command(), neighbors_command(),
        solve_command()}},
      {"Pictures", {export_command()}},
      {"Connectivity and measures",
       {stats_command(), components_command(), words_command(), norms_command(), network_command(),
        hardest_command(), histogram_command(), cuts_command()}},
      {"Minimal pairs, chance and pseudowords",
       {edges_command(), contrasts_command(), joins_command(), baseline_command(), pseudowords_command()}},
      {"Puzzles and lessons",
       {puzzle_command(), chain_command(), sheet_command(), check_command(), hint_command(),
        connect_command()}},
  };
  return all;
}

const std::vector<const Command*>& commands() {
  static const std::vector<const Command*> all = [] {
    std::vector<const Command*> found;
    for (const CommandGroup& group : command_groups()) {
      for (const Command& command : group.commands) found.push_back(&command);
    }
    return found;
  }();
  return all;
}

const Command& command_named(std::string_view name) {
  std::vector<std::string> names;
  for (const Command* command : commands()) {
    if (command->name == name) return *command;
    names.emplace_back(command->name);
  }
  const std::string hint = suggestion(name, names);
  throw Failure("there is no command " + in_quotes(name) +
                (hint.empty() ? "; 'wordgraph --help' lists them" : hint));
}

}  // namespace wordgraph::detail
