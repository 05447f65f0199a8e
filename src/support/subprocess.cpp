#include "support/subprocess.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif

#include "support/cancel.hpp"
#include "support/message.hpp"
#include "support/scratch_file.hpp"

namespace wordgraph::detail {
namespace {

constexpr pid_t starting = -1;
std::atomic<pid_t> running_program = 0;

// Signals wait until the child's id is known, or a handler would leave it running.
int start(char* const* arguments, const posix_spawn_file_actions_t& actions, pid_t& child) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &before);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  running_program = starting;
  const int error = posix_spawnp(&child, arguments[0], &actions, &attributes, arguments, environ);
  running_program = error == 0 ? child : 0;
  posix_spawnattr_destroy(&attributes);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return error;
}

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
  const int start_error = start(pointers.data(), actions, child);
  posix_spawn_file_actions_destroy(&actions);
  if (start_error != 0) return {.start_error = start_error};

  int status = 0;
  // Without a status to give, this still waits for the end, and then fails with ECHILD.
  for (const int how = CancelScope::flag() == nullptr ? 0 : WNOHANG;; usleep(2000)) {
    const pid_t ended = waitpid(child, &status, how);
    if (ended > 0 || (ended < 0 && errno != EINTR)) break;
    if (is_cancelled()) kill(child, SIGKILL);
  }
  running_program = 0;
  stop_if_cancelled();
  // POSIX lets a system report a failed start in this way too, and qemu does.
  if (WIFEXITED(status) && WEXITSTATUS(status) == 127 && streams[2].contents().empty())
    return {.start_error = ENOENT};
  return {.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
          .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
          .output = streams[1].contents(),
          .errors = streams[2].contents()};
}

void kill_running_program() {
  while (running_program == starting) continue;
  if (const pid_t child = running_program; child > 0) kill(child, SIGKILL);
}

}  // namespace wordgraph::detail
