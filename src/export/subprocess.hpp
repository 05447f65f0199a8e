#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wordgraph::detail {

struct ProgramResult {
  int start_error = 0;  // An errno value if the program could not be started.
  bool succeeded = false;
  std::string output;
  std::string errors;
};

// Runs a program from PATH, without a shell, and waits for it. Boost.Process is not used because
// its interface differs between the Boost versions that this project supports.
ProgramResult run_program(std::vector<std::string> arguments, std::string_view input);

}  // namespace wordgraph::detail
