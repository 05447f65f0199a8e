#include "support/subprocess.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#include "support/message.hpp"
#include "support/scratch_file.hpp"

namespace wordgraph::detail {
namespace {

std::atomic<pid_t> running_program = 0;

}  // namespace

ProgramResult run_program(std::vector<std::string> arguments, std::string_view input) {
  const std::array<ScratchFile, 3> streams;
  if (!write_all(streams[0].descriptor(), input) || lseek(streams[0].descriptor(), 0, SEEK_SET) != 0) {
    fail_to("write a temporary file");
  }
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (std::size_t stream = 0; stream < streams.size(); ++stream) {
    posix_spawn_file_actions_adddup2(&actions, streams[stream].descriptor(), static_cast<int>(stream));
  }
  pid_t child = 0;
  const int start_error = posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (start_error != 0) return {.start_error = start_error};

  running_program = child;
  int status = 0;
  // Without a status to give, this still waits for the end, and then fails with ECHILD.
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  running_program = 0;
  return {.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
          .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
          .output = streams[1].contents(),
          .errors = streams[2].contents()};
}

void kill_running_program() {
  if (const pid_t child = running_program; child > 0) kill(child, SIGKILL);
}

}  // namespace wordgraph::detail
