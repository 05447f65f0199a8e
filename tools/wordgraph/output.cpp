#include "output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <tuple>

#include <wordgraph/error.hpp>

#include "command.hpp"

namespace wordgraph::cli {
namespace {

constexpr std::array fatal_signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGALRM};

// Global, since a signal handler must find it.
std::string temporary_name;
std::atomic<const char*> temporary_file = nullptr;

void remove_temporary_file() {
  if (const char* name = temporary_file.load()) unlink(name);
  temporary_file = nullptr;
}

void end_by_signal(int signal) {
  remove_temporary_file();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// oneTBB ends the process this way when the system refuses it a thread.
[[noreturn]] void end_by_stray_exception() {
  remove_temporary_file();
  std::fputs("wordgraph: a worker thread failed, probably for lack of memory; try --threads 1\n", stderr);
  std::_Exit(failed);
}

bool is_same_file(const struct stat& file, const std::string& input) {
  struct stat other {};
  const int status = input == "-" ? fstat(STDIN_FILENO, &other) : stat(input.c_str(), &other);
  return status == 0 && other.st_dev == file.st_dev && other.st_ino == file.st_ino;
}

// A link stays a link: the file that it leads to is replaced, or made.
std::filesystem::path followed(std::filesystem::path path) {
  for (int depth = 0; depth < 40 && std::filesystem::is_symlink(path); ++depth) {
    path = path.parent_path() / std::filesystem::read_symlink(path);
  }
  return path;
}

}  // namespace

void install_signal_handlers() {
  for (const int signal : fatal_signals) {
    if (std::signal(signal, end_by_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
  std::set_terminate(end_by_stray_exception);
}

Output::Output(const std::optional<std::string>& path, const std::vector<std::string>& inputs) {
  if (!path || *path == "-" || *path == "/dev/stdout") return;
  name_ = *path;
  struct stat existing {};
  const bool exists = stat(path->c_str(), &existing) == 0;
  if (!exists && errno != ENOENT) fail();
  if (exists && !S_ISREG(existing.st_mode)) {
    descriptor_ = open(path->c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  for (const std::string& input : inputs) {
    if (exists && is_same_file(existing, input))
      throw Error(name_ + " is an input of this command; give -o another name");
  }
  if (exists && access(path->c_str(), W_OK) != 0) fail();
  open_beside(followed(*path));
  const mode_t mask = umask(0);
  umask(mask);
  // Only root may keep another's ownership; the file is written either way.
  if (exists) std::ignore = fchown(descriptor_, existing.st_uid, existing.st_gid);
  fchmod(descriptor_, exists ? existing.st_mode & 0777U : 0666U & ~mask);
}

void Output::open_beside(const std::string& path) {
  // No signal may come between making the file and recording its name.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  temporary_name = std::filesystem::path(path).parent_path() / ".wordgraph-XXXXXX";
  descriptor_ = mkostemp(temporary_name.data(), O_CLOEXEC);
  if (descriptor_ >= 0) temporary_file = temporary_name.c_str();
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  if (descriptor_ < 0) fail();
  destination_ = path;
}

Output::~Output() {
  if (!destination_.empty()) remove_temporary_file();
}

void Output::fail() const {
  if (errno == EPIPE) throw PipeClosed();
  throw Error("cannot write " + name_ + ": " + std::generic_category().message(errno));
}

bool Output::is_terminal() const {
  return isatty(descriptor_) != 0;
}

void Output::write_all(std::string_view text) {
  while (!text.empty()) {
    untouched_ = false;
    const ssize_t written = write(descriptor_, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd writable{descriptor_, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      fail();
    }
  }
}

void Output::flush() {
  write_all(buffer_);
  buffer_.clear();
}

void Output::commit() {
  flush();
  if (destination_.empty()) return;
  if (close(descriptor_) != 0 || rename(temporary_name.c_str(), destination_.c_str()) != 0) fail();
  temporary_file = nullptr;
  destination_.clear();
}

std::streamsize Output::xsputn(const char* text, std::streamsize size) {
  flush();
  write_all({text, static_cast<std::size_t>(size)});
  return size;
}

Output::int_type Output::overflow(int_type c) {
  if (c != traits_type::eof()) buffer_ += traits_type::to_char_type(c);
  return traits_type::not_eof(c);
}

}  // namespace wordgraph::cli
