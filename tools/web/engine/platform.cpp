// What the library asks of an operating system, as a browser can give it.
#include <cerrno>
#include <fstream>

#include "support/parallel.hpp"
#include "support/subprocess.hpp"

// Writes the SVG to the file, or else Graphviz's complaint, and tells which.
extern "C" bool wordgraph_draw(const char* dot, std::size_t size, const char* file);

namespace wordgraph::detail {

// A page that is opened from a file may not share memory between workers.
std::size_t thread_count() {
  return 1;
}

void parallel_tasks(std::size_t count, const std::function<void(std::size_t)>& task) {
  for (std::size_t index = 0; index < count; ++index) task(index);
}

// The only program is Graphviz, which the page holds as WebAssembly.
// NOLINTNEXTLINE(performance-unnecessary-value-param): the library declares it so.
ProgramResult run_program(std::vector<std::string> arguments, std::string_view input) {
  if (arguments.at(0) != "dot") return {.start_error = ENOENT};
  const char* const file = "/drawing";
  ProgramResult result{.exit_status = wordgraph_draw(input.data(), input.size(), file) ? 0 : 1};
  std::getline(std::ifstream(file), result.succeeded() ? result.output : result.errors, '\0');
  return result;
}

}  // namespace wordgraph::detail
