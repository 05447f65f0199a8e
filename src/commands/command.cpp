#include "commands/command.hpp"

#include <algorithm>

namespace wordgraph::detail {

std::size_t Command::min_operands() const {
  const auto optional = static_cast<std::size_t>(std::count(operands.begin(), operands.end(), '['));
  return operands.empty()
             ? 0
             : 1 + static_cast<std::size_t>(std::count(operands.begin(), operands.end(), ' ')) - optional;
}

std::size_t Command::max_operands() const {
  return operands.ends_with("...") ? any_number : min_operands() + (operands.ends_with(']') ? 1 : 0);
}

const std::vector<Job>& jobs() {
  static const std::vector<Job> all = {ladders_job(), pictures_job(), connectivity_job(), puzzles_job()};
  return all;
}

const std::vector<Command>& commands() {
  static const std::vector<Command> all = [] {
    std::vector<Command> found;
    for (const Job& job : jobs()) found.insert(found.end(), job.commands.begin(), job.commands.end());
    return found;
  }();
  return all;
}

}  // namespace wordgraph::detail
