#include "export/subprocess.hpp"

#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <system_error>

#include <wordgraph/error.hpp>

namespace wordgraph::detail {
namespace {

[[noreturn]] void fail(const std::string& action) {
  throw Error("cannot " + action + ": " + std::generic_category().message(errno));
}

// Nameless files cannot fill up and block as pipes do, and an interrupt leaves nothing behind.
class ScratchFile {
 public:
  ScratchFile() : file_(std::tmpfile()) {
    if (file_ == nullptr) fail("make a temporary file");
  }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() { std::fclose(file_); }

  [[nodiscard]] int descriptor() const { return fileno(file_); }

  void fill(std::string_view text) {
    if (!text.empty()) std::fwrite(text.data(), 1, text.size(), file_);
    if (std::fflush(file_) != 0 || std::ferror(file_) != 0) fail("write a temporary file");
    std::rewind(file_);
  }

  std::string contents() {
    std::string text;
    std::array<char, 1U << 16U> block{};
    for (ssize_t got = 0;
         (got = pread(descriptor(), block.data(), block.size(), static_cast<off_t>(text.size()))) != 0;) {
      if (got < 0) fail("read a temporary file");
      text.append(block.data(), static_cast<std::size_t>(got));
    }
    return text;
  }

 private:
  std::FILE* file_;
};

}  // namespace

ProgramResult run_program(std::vector<std::string> arguments, std::string_view input) {
  std::array<ScratchFile, 3> streams;
  ScratchFile start_report;
  streams[0].fill(input);
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);

  const pid_t child = fork();
  if (child < 0) fail("start " + arguments[0]);
  if (child == 0) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // A long layout must not outlive an interrupted caller.
#endif
    for (int stream = 0; stream < 3; ++stream)
      dup2(streams[static_cast<std::size_t>(stream)].descriptor(), stream);
    execvp(pointers[0], pointers.data());
    const int error = errno;
    _exit(write(start_report.descriptor(), &error, sizeof error) < 0 ? 126 : 127);
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) fail("wait for " + arguments[0]);
  }
  ProgramResult result{0, WIFEXITED(status) && WEXITSTATUS(status) == 0, streams[1].contents(),
                       streams[2].contents()};
  const std::string report = start_report.contents();
  if (report.size() == sizeof result.start_error)
    std::memcpy(&result.start_error, report.data(), report.size());
  return result;
}

}  // namespace wordgraph::detail
