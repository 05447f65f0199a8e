#include "support/scratch_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>

#include "support/message.hpp"

namespace wordgraph::detail {

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd writable{descriptor, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

ScratchFile::ScratchFile() {
  std::FILE* const file = std::tmpfile();
  if (file == nullptr) fail_to("make a temporary file");
  file_.number = fcntl(fileno(file), F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  std::fclose(file);
  if (file_.number < 0) fail_to("make a temporary file");
}

Descriptor::~Descriptor() {
  if (number >= 0) close(number);
}

std::string ScratchFile::contents() const {
  std::string text;
  read_back(descriptor(), 0, [&](std::string_view piece) { text += piece; });
  return text;
}

void read_back(int descriptor, off_t start, const std::function<void(std::string_view)>& take) {
  std::array<char, 1U << 16U> block{};
  for (off_t done = start, got = 0; (got = pread(descriptor, block.data(), block.size(), done)) != 0;
       done += got) {
    if (got < 0) fail_to("read a temporary file");
    take({block.data(), static_cast<std::size_t>(got)});
  }
}

}  // namespace wordgraph::detail
