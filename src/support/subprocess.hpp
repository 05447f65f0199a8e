#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wordgraph::detail {

// Where the host ignores SIGCHLD, or reaps all children itself, how a program ended is unknown and
// counts as success. So check its output too.
struct ProgramResult {
  int start_error = 0;  // An errno value if the program could not be started.
  int exit_status = 0;
  int signal = 0;  // The one that ended it.
  std::string output{};
  std::string errors{};

  [[nodiscard]] bool succeeded() const { return start_error == 0 && exit_status == 0 && signal == 0; }
};

// Runs a program from PATH, without a shell, and waits for it. Boost.Process is not used because
// its interface differs between the Boost versions that this project supports.
ProgramResult run_program(std::vector<std::string> arguments, std::string_view input);

// Ends the program that was started last, if it still runs. A signal handler may call this, so that
// a long layout does not outlive its caller.
void kill_running_program();

}  // namespace wordgraph::detail
