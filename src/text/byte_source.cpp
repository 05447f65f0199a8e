#include "text/byte_source.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <cstdio>
#include <new>

#include "support/cancel.hpp"
#include "support/message.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::size_t block_size = std::size_t{1} << 18U;

int open_standard_input() {
  std::fflush(stdin);  // Gives back what the host's stdio has read ahead, where the input can seek.
  return fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
}

}  // namespace

ByteSource::ByteSource(const std::filesystem::path& file) : name_(source_name(file)) {
  const int descriptor = file == "-" ? open_standard_input() : open(file.c_str(), O_RDONLY | O_CLOEXEC);
  struct stat status {};
  if (descriptor < 0 || fstat(descriptor, &status) != 0) fail_to("read " + name_);
  if (S_ISREG(status.st_mode))
    stored_size_ = static_cast<std::size_t>(
        std::min<std::uintmax_t>(static_cast<std::uintmax_t>(status.st_size), SIZE_MAX));
  file_.reset(gzdopen(descriptor, "rb"), gzclose);
  if (!file_) throw std::bad_alloc();
}

bool ByteSource::read(std::string& out, std::size_t count) {
  out.reserve(out.size() + std::min(count, stored_size_ + block_size));
  while (count > 0) {
    stop_if_cancelled();
    const std::size_t wanted = std::min(count, block_size);
    const std::size_t start = out.size();
    out.resize(start + wanted);
    const std::size_t got = gzfread(&out[start], 1, wanted, file_.get());
    check();
    out.resize(start + got);
    if (got < wanted) return false;
    count -= got;
  }
  return true;
}

void ByteSource::check() const {
  int status = Z_OK;
  gzerror(file_.get(), &status);
  if (status == Z_OK) return;
  if (status == Z_ERRNO) fail_to("read " + name_);
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  throw Failure(name_ + ": the gzip data is " + (status == Z_BUF_ERROR ? "cut short" : "damaged") +
                "; download or pack the file again");
}

}  // namespace wordgraph::detail
