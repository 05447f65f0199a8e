#include "process.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>

#include "run.hpp"
#include "support/subprocess.hpp"

namespace wordgraph::detail::cli {
namespace {

// Global, since a signal handler must find them. A mask would not hold back oneTBB's threads.
std::string temporary_name;
std::atomic<const char*> temporary_file = nullptr;
constexpr int not_held = -1;
std::atomic<int> held_signal = not_held;

void clean_up() {
  if (const char* name = temporary_file.exchange(nullptr)) unlink(name);
  kill_running_program();
}

void end_by_signal(int signal) {
  for (int held = held_signal; held != not_held;) {
    if (held_signal.compare_exchange_weak(held, signal)) return;
  }
  clean_up();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// oneTBB ends the process this way when the system refuses it a thread.
[[noreturn]] void end_by_stray_exception() {
  clean_up();
  std::fputs("wordgraph: a worker thread failed, probably for lack of memory; try --threads 1\n", stderr);
  std::_Exit(failed);
}

}  // namespace

void set_up_process() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) >= 0) continue;
    if (open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) != stream) std::_Exit(failed);
  }
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGALRM}) {
    if (std::signal(signal, end_by_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
  std::set_terminate(end_by_stray_exception);
}

void tell(const Message& message) {
  std::fprintf(stderr, "%s\n", message.text().c_str());
}

void remove_on_interrupt(const std::string& path) {
  temporary_file = nullptr;
  if (path.empty()) return;
  temporary_name = path;
  temporary_file = temporary_name.c_str();
}

InterruptsHeld::InterruptsHeld() {
  held_signal = 0;
}

InterruptsHeld::~InterruptsHeld() {
  if (const int signal = held_signal.exchange(not_held); signal > 0) end_by_signal(signal);
}

}  // namespace wordgraph::detail::cli
